/* bcryptprimitives.dll, which Wine 8 lacks. Libraries written in Rust need this one call of it. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}

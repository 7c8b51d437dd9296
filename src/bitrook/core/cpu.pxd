cdef extern from *:
    """
    #if defined(_M_X64) && defined(_MSC_VER)
      #include <intrin.h>
      static unsigned bitrook_cpuid(unsigned leaf, int index) { int r[4]; __cpuidex(r, leaf, 0); return r[index]; }
      #define bitrook_saved_registers() ((unsigned)_xgetbv(0))
    #elif defined(__x86_64__)
      #include <cpuid.h>
      static unsigned bitrook_cpuid(unsigned leaf, int index) {
          unsigned r[4]; __cpuid_count(leaf, 0, r[0], r[1], r[2], r[3]); return r[index];
      }
      static unsigned bitrook_saved_registers(void) {
          unsigned low, high; __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0)); return low;
      }
    #else
      #define bitrook_cpuid(leaf, index) 0u
      #define bitrook_saved_registers() 0u
    #endif
    """
    unsigned int cpuid "bitrook_cpuid"(unsigned int leaf, int register_index)
    unsigned int saved_registers "bitrook_saved_registers"()

"""Ask the processor what it can run. Built once, for any CPU."""

import cython

if not cython.compiled:

    def cpuid(leaf: int, register_index: int) -> int:
        raise ImportError("bitrook is not compiled: install it with pip, or run `make build`")

    def saved_registers() -> int:
        raise NotImplementedError


EAX, EBX, ECX = 0, 1, 2
EXTENDED_FEATURES_LEAF = 0x80000001
# SSE3, SSSE3, FMA, CMPXCHG16B, SSE4.1, SSE4.2, MOVBE, POPCNT, OSXSAVE, AVX, F16C
LEAF_1_BITS = (0, 9, 12, 13, 19, 20, 22, 23, 27, 28, 29)
LEAF_7_BITS = (3, 5, 8)  # BMI1, AVX2, BMI2
EXTENDED_BITS = (0, 5)  # LAHF, LZCNT
VECTOR_STATE_BITS = (1, 2)  # the operating system saves the XMM and YMM registers
AVX512_BITS = (16, 30, 31)  # F, BW, VL
# VBMI2 and VNNI. The first rules out the early processors that slow down for wide vectors.
LATER_AVX512_BITS = (6, 11)
WIDE_STATE_BITS = (5, 6, 7)


def has_bits(register: object, bits: tuple[int, ...]) -> bool:
    assert isinstance(register, int)
    return all(register >> index & 1 for index in bits)


def supports_x86_64_v3() -> bool:
    return (
        cpuid(0, EAX) >= 7
        and has_bits(cpuid(1, ECX), LEAF_1_BITS)
        and has_bits(cpuid(7, EBX), LEAF_7_BITS)
        and has_bits(cpuid(EXTENDED_FEATURES_LEAF, ECX), EXTENDED_BITS)
        and has_bits(saved_registers(), VECTOR_STATE_BITS)
    )


def supports_x86_64_v4() -> bool:
    return (
        supports_x86_64_v3()
        and has_bits(cpuid(7, EBX), AVX512_BITS)
        and has_bits(cpuid(7, ECX), LATER_AVX512_BITS)
        and has_bits(saved_registers(), WIDE_STATE_BITS)
    )

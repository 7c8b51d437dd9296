# The steps of the later layers that no compiler makes from a plain loop. Every form is exact.

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t

cdef extern from *:
    """
    #include <string.h>
    static inline int32_t bitrook_four_bytes(const void* at) { int32_t all; memcpy(&all, at, 4); return all; }

    #if defined(__AVX512BW__)
      #include <immintrin.h>
      #define BITROOK_X86(name) _mm512_##name
      #define BITROOK_X86_WHOLE(name) _mm512_##name##_si512
      #define BITROOK_VECTORS 1
      typedef __m512i bitrook_vector;
      /* From zero, or each would wait for the one before. */
      #define bitrook_byte_products(inputs, weights) _mm512_dpbusd_epi32(_mm512_setzero_si512(), inputs, weights)
    #elif defined(__AVX2__)
      #include <immintrin.h>
      #define BITROOK_X86(name) _mm256_##name
      #define BITROOK_X86_WHOLE(name) _mm256_##name##_si256
      #define BITROOK_VECTORS 2
      typedef __m256i bitrook_vector;
      #define bitrook_sign_bits(vector) _mm256_movemask_ps(_mm256_castsi256_ps(vector))
      #define bitrook_narrowed(one, other) _mm256_permute4x64_epi64(_mm256_packus_epi16(one, other), 0xD8)
      #define bitrook_byte_products(inputs, weights) \\
          _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1))
    #elif defined(__SSE2__) || defined(_M_X64)
      #include <emmintrin.h>
      #define BITROOK_X86(name) _mm_##name
      #define BITROOK_X86_WHOLE(name) _mm_##name##_si128
      #define BITROOK_VECTORS 4
      typedef __m128i bitrook_vector;
      #define bitrook_sign_bits(vector) _mm_movemask_ps(_mm_castsi128_ps(vector))
      #define bitrook_narrowed(one, other) _mm_packus_epi16(one, other)
      #define bitrook_low_bytes(words) _mm_srai_epi16(_mm_slli_epi16(words, 8), 8)
      #define bitrook_byte_products(inputs, weights) _mm_add_epi32( \\
          _mm_madd_epi16(bitrook_low_bytes(inputs), bitrook_low_bytes(weights)), \\
          _mm_madd_epi16(_mm_srai_epi16(inputs, 8), _mm_srai_epi16(weights, 8)))
    #endif

    #ifdef BITROOK_X86
      #define bitrook_load(at, index) BITROOK_X86_WHOLE(loadu)((const bitrook_vector*)(at) + (index))
      typedef struct { bitrook_vector parts[BITROOK_VECTORS]; } bitrook_totals;

      static inline bitrook_vector bitrook_products(const int16_t* sums, const int16_t* highs, int index, int offset) {
          bitrook_vector most = BITROOK_X86(set1_epi16)(127), second = bitrook_load(highs, index);
          bitrook_vector first = BITROOK_X86(sub_epi16)(bitrook_load(sums, index), BITROOK_X86(slli_epi16)(second, 8));
          first = BITROOK_X86(min_epi16)(BITROOK_X86(subs_epu16)(first, BITROOK_X86(set1_epi16)((short)offset)), most);
          second = BITROOK_X86(min_epi16)(BITROOK_X86(max_epi16)(second, BITROOK_X86_WHOLE(setzero)()), most);
          return BITROOK_X86(srli_epi16)(BITROOK_X86(mullo_epi16)(first, second), 7);
      }
      static inline int bitrook_multiply_pairs(uint8_t* products, const int16_t* sums, const int16_t* highs, int offset) {
        #if BITROOK_VECTORS == 1
          __m256i bytes = _mm512_cvtepi16_epi8(bitrook_products(sums, highs, 0, offset));
          _mm256_storeu_si256((__m256i*)products, bytes);
          return _mm256_test_epi32_mask(bytes, bytes);
        #else
          int groups = 0;
          for (int part = 0; part < BITROOK_VECTORS / 2; part++) {
              bitrook_vector bytes = bitrook_narrowed(
                  bitrook_products(sums, highs, 2 * part, offset), bitrook_products(sums, highs, 2 * part + 1, offset));
              BITROOK_X86_WHOLE(storeu)((bitrook_vector*)products + part, bytes);
              groups |= bitrook_sign_bits(BITROOK_X86(cmpgt_epi32)(bytes, BITROOK_X86_WHOLE(setzero)())) << 4 * part;
          }
          return groups;
        #endif
      }
      static inline void bitrook_add_bytes(bitrook_totals* totals, const uint8_t* inputs, const int8_t* weights) {
          bitrook_vector spread = BITROOK_X86(set1_epi32)(bitrook_four_bytes(inputs));
          for (int part = 0; part < BITROOK_VECTORS; part++)
              totals->parts[part] = BITROOK_X86(add_epi32)(
                  totals->parts[part], bitrook_byte_products(spread, bitrook_load(weights, part)));
      }
      static inline void bitrook_add_words(bitrook_totals* totals, const int16_t* inputs, const int16_t* weights) {
          bitrook_vector spread = BITROOK_X86(set1_epi32)(bitrook_four_bytes(inputs));
          for (int part = 0; part < BITROOK_VECTORS; part++)
              totals->parts[part] = BITROOK_X86(add_epi32)(
                  totals->parts[part], BITROOK_X86(madd_epi16)(spread, bitrook_load(weights, part)));
      }
      static inline void bitrook_load_totals(bitrook_totals* totals, const int32_t* numbers) {
          for (int part = 0; part < BITROOK_VECTORS; part++) totals->parts[part] = bitrook_load(numbers, part);
      }
      static inline void bitrook_store_totals(int32_t* numbers, const bitrook_totals* totals) {
          for (int part = 0; part < BITROOK_VECTORS; part++)
              BITROOK_X86_WHOLE(storeu)((bitrook_vector*)numbers + part, totals->parts[part]);
      }
    #elif defined(__aarch64__)
      #include <arm_neon.h>
      typedef struct { int32x4_t parts[4]; } bitrook_totals;

      static inline uint8x8_t bitrook_products(const int16_t* sums, const int16_t* highs, int offset) {
          int16x8_t second = vld1q_s16(highs);
          int16x8_t first = vsubq_s16(vmlsq_n_s16(vld1q_s16(sums), second, 256), vdupq_n_s16(offset));
          uint8x8_t most = vdup_n_u8(127);
          return vshrn_n_u16(vmull_u8(vmin_u8(vqmovun_s16(first), most), vmin_u8(vqmovun_s16(second), most)), 7);
      }
      static inline int bitrook_multiply_pairs(uint8_t* products, const int16_t* sums, const int16_t* highs, int offset) {
          static const uint32_t bits[2][4] = {{1, 2, 4, 8}, {16, 32, 64, 128}};
          uint32x4_t groups = vdupq_n_u32(0);
          for (int part = 0; part < 2; part++, sums += 16, highs += 16) {
              uint8x16_t bytes = vcombine_u8(bitrook_products(sums, highs, offset), bitrook_products(sums + 8, highs + 8, offset));
              uint32x4_t fours = vreinterpretq_u32_u8(bytes);
              vst1q_u8(products + 16 * part, bytes);
              groups = vorrq_u32(groups, vandq_u32(vtstq_u32(fours, fours), vld1q_u32(bits[part])));
          }
          return vaddvq_u32(groups);
      }
      static inline void bitrook_add_bytes(bitrook_totals* totals, const uint8_t* inputs, const int8_t* weights) {
          int8x16_t spread = vreinterpretq_s8_s32(vdupq_n_s32(bitrook_four_bytes(inputs)));
          for (int part = 0; part < 4; part++) {
              int8x16_t row = vld1q_s8(weights + 16 * part);
              int16x8_t pairs = vpaddq_s16(vmull_s8(vget_low_s8(spread), vget_low_s8(row)), vmull_high_s8(spread, row));
              totals->parts[part] = vpadalq_s16(totals->parts[part], pairs);
          }
      }
      static inline void bitrook_add_words(bitrook_totals* totals, const int16_t* inputs, const int16_t* weights) {
          for (int part = 0; part < 4; part++) {
              int16x4x2_t rows = vld2_s16(weights + 8 * part);
              totals->parts[part] = vmlal_n_s16(vmlal_n_s16(totals->parts[part], rows.val[0], inputs[0]), rows.val[1], inputs[1]);
          }
      }
      static inline void bitrook_load_totals(bitrook_totals* totals, const int32_t* numbers) {
          for (int part = 0; part < 4; part++) totals->parts[part] = vld1q_s32(numbers + 4 * part);
      }
      static inline void bitrook_store_totals(int32_t* numbers, const bitrook_totals* totals) {
          for (int part = 0; part < 4; part++) vst1q_s32(numbers + 4 * part, totals->parts[part]);
      }
    #else
      typedef struct { int32_t parts[16]; } bitrook_totals;

      static inline int bitrook_clipped(int16_t sum) { return sum < 0 ? 0 : sum > 127 ? 127 : sum; }
      static inline int bitrook_multiply_pairs(uint8_t* products, const int16_t* sums, const int16_t* highs, int offset) {
          int groups = 0;
          for (int pair = 0; pair < 32; pair++)
              products[pair] = bitrook_clipped(sums[pair] - 256 * highs[pair] - offset) * bitrook_clipped(highs[pair]) >> 7;
          for (int group = 0; group < 8; group++) groups |= (bitrook_four_bytes(products + 4 * group) != 0) << group;
          return groups;
      }
      static inline void bitrook_add_bytes(bitrook_totals* totals, const uint8_t* inputs, const int8_t* weights) {
          for (int row = 0; row < 16; row++)
              for (int index = 0; index < 4; index++) totals->parts[row] += inputs[index] * weights[4 * row + index];
      }
      static inline void bitrook_add_words(bitrook_totals* totals, const int16_t* inputs, const int16_t* weights) {
          for (int row = 0; row < 16; row++)
              totals->parts[row] += inputs[0] * weights[2 * row] + inputs[1] * weights[2 * row + 1];
      }
      #define bitrook_load_totals(totals, numbers) memcpy(totals, numbers, 64)
      #define bitrook_store_totals(numbers, totals) memcpy(numbers, totals, 64)
    #endif
    """
    ctypedef struct Totals "bitrook_totals":  # sixteen sums
        pass
    void load_totals "bitrook_load_totals"(Totals* totals, void* numbers) noexcept nogil
    void store_totals "bitrook_store_totals"(void* numbers, Totals* totals) noexcept nogil
    # For 32 pairs. The result has a bit for each four products that are not all zero.
    int multiply_pairs "bitrook_multiply_pairs"(void* products, int16_t* sums, int16_t* highs, int offset) noexcept nogil
    # Four inputs up to 127, and four weights for each total.
    void add_bytes "bitrook_add_bytes"(Totals* totals, void* inputs, int8_t* weights) noexcept nogil
    # Two inputs, and two weights for each total.
    void add_words "bitrook_add_words"(Totals* totals, void* inputs, int16_t* weights) noexcept nogil

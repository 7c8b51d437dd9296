# Vectors of 64 bytes, on which GCC and Clang do arithmetic. Cython takes each for one number.

cdef extern from *:
    """
    typedef float bitrook_lanes __attribute__((vector_size(64), aligned(4), may_alias));
    typedef short bitrook_words __attribute__((vector_size(64), aligned(2), may_alias));
    typedef float* __restrict bitrook_floats;
    typedef short* __restrict bitrook_shorts;
    #ifdef __AVX512F__
      #define BITROOK_TILE_ROWS 8
    #else
      #define BITROOK_TILE_ROWS 2
    #endif
    #define bitrook_no_lanes ((bitrook_lanes){0})
    #define bitrook_no_words ((bitrook_words){0})
    #define bitrook_lanes_at(address) (*(bitrook_lanes*)(address))
    #define bitrook_words_at(address) (*(bitrook_words*)(address))
    #define bitrook_put_lanes(address, lanes) (bitrook_lanes_at(address) = (lanes))
    #define bitrook_put_words(address, words) (bitrook_words_at(address) = (words))
    """
    ctypedef float Lanes "bitrook_lanes"
    ctypedef int Words "bitrook_words"
    ctypedef float* Floats "bitrook_floats"
    ctypedef short* Shorts "bitrook_shorts"
    int TILE_ROWS "BITROOK_TILE_ROWS"  # so that a tile of sums stays in registers
    Lanes NO_LANES "bitrook_no_lanes"
    Words NO_WORDS "bitrook_no_words"
    Lanes lanes_at "bitrook_lanes_at"(void* address) noexcept nogil
    Words words_at "bitrook_words_at"(void* address) noexcept nogil
    void put_lanes "bitrook_put_lanes"(void* address, Lanes lanes) noexcept nogil
    void put_words "bitrook_put_words"(void* address, Words words) noexcept nogil

cdef enum:
    LANES = 16
    SLICE_PAIRS = 64
    MOST_ROWS_IN_A_SUM = 255

# A row holds pairs of numbers within 127 of zero, each pair in 16 bits.
cdef inline short packed_pair(int first, int second) noexcept nogil:
    return 256 * second + first + 128

cdef inline void sum_rows(short* firsts, short* seconds, short* rows, int* starts, int count) noexcept nogil:
    # One slice of them. The high bytes are summed apart, which leaves the low bytes' sum.
    cdef Words wholes[2]
    cdef Words highs[2]
    cdef Words pairs
    cdef int index, part
    cdef short offset = 128 * count
    for part in range(2):
        wholes[part] = NO_WORDS
        highs[part] = NO_WORDS
    for index in range(count):
        for part in range(2):
            pairs = words_at(rows + starts[index] + 32 * part)
            wholes[part] = wholes[part] + pairs
            highs[part] = highs[part] + (pairs >> 8)
    for part in range(2):
        put_words(firsts + 32 * part, wholes[part] - (highs[part] << 8) - offset)
        put_words(seconds + 32 * part, highs[part])

cdef inline void add_tiles(float* sums, float* left, int row_step, int inner_step, float* right, int rows, int inner, int columns, int parts, bint adds) noexcept nogil:
    cdef Lanes tile[8][2]
    cdef Lanes factors[2]
    cdef float factor
    cdef float* corner
    cdef Py_ssize_t top, column, row, part, index
    for column in range(columns // (parts * LANES)):
        for top in range(rows // TILE_ROWS):
            corner = sums + top * TILE_ROWS * columns + column * parts * LANES
            for row in range(TILE_ROWS):
                for part in range(parts):
                    tile[row][part] = lanes_at(corner + row * columns + part * LANES) if adds else NO_LANES
            for index in range(inner):
                for part in range(parts):
                    factors[part] = lanes_at(right + index * columns + (column * parts + part) * LANES)
                for row in range(TILE_ROWS):
                    factor = left[(top * TILE_ROWS + row) * row_step + index * inner_step]
                    for part in range(parts):
                        tile[row][part] = tile[row][part] + factors[part] * factor
            for row in range(TILE_ROWS):
                for part in range(parts):
                    put_lanes(corner + row * columns + part * LANES, tile[row][part])

# The arguments after the three matrices are the rows, the inner size and the columns.
cdef inline void add_product(float* sums, float* left, float* right, int rows, int inner, int columns) noexcept nogil:
    add_tiles(sums, left, inner, 1, right, rows, inner, columns, min(columns // LANES, 2), True)

cdef inline void set_product(float* sums, float* left, float* right, int rows, int inner, int columns) noexcept nogil:
    add_tiles(sums, left, inner, 1, right, rows, inner, columns, 2, False)

cdef inline void add_product_of_transposed(float* sums, float* left, float* right, int rows, int inner, int columns) noexcept nogil:
    add_tiles(sums, left, 1, rows, right, rows, inner, columns, 2, True)

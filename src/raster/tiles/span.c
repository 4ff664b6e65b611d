#include "raster/tiles/span.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

void span_fill(const Span *span, const TilerDesc *holes, TilerTile *tile)
{
    for (int y = span->first_row; y < span->end_row; y++) {
        float row_depth = span->depth + (float)y * span->depth_per_y;
        int32_t a = span->edges[0] + y * span->edges_per_y[0];
        int32_t b = span->edges[1] + y * span->edges_per_y[1];
        int32_t c = span->edges[2] + y * span->edges_per_y[2];
        for (int x = span->first_column; x < span->end_column; x++) {
            if (((a + x * span->edges_per_x[0]) | (b + x * span->edges_per_x[1]) |
                 (c + x * span->edges_per_x[2])) < 0)
                continue;
            float depth = row_depth + (float)x * span->depth_per_x;
            if (!(depth < tile->depths[y][x]) ||
                (holes &&
                 !holes->is_solid(holes->context, span->id, tile->left + x, tile->top + y)))
                continue;
            tile->depths[y][x] = depth;
            tile->ids[y][x] = span->id;
        }
    }
}

#ifdef __x86_64__

bool tiler_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

// NOLINTBEGIN(portability-simd-intrinsics): span_fill is the portable twin
__attribute__((target("avx2"))) void span_fill_avx2(const Span *span, TilerTile *tile)
{
    __m256 id = _mm256_castsi256_ps(_mm256_set1_epi32(span->id));
    for (int x = span->first_column; x < span->end_column; x += SPAN_LANES) {
        __m256i xs =
            _mm256_add_epi32(_mm256_set1_epi32(x), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
        __m256 across = _mm256_mul_ps(_mm256_cvtepi32_ps(xs), _mm256_set1_ps(span->depth_per_x));
        __m256i edges[3], steps[3];
        for (int i = 0; i < 3; i++) {
            edges[i] = _mm256_add_epi32(
                _mm256_set1_epi32(span->edges[i] + span->first_row * span->edges_per_y[i]),
                _mm256_mullo_epi32(xs, _mm256_set1_epi32(span->edges_per_x[i])));
            steps[i] = _mm256_set1_epi32(span->edges_per_y[i]);
        }
        for (int y = span->first_row; y < span->end_row; y++) {
            // Only the sign bits count, here and in the blends.
            __m256 outside =
                _mm256_castsi256_ps(_mm256_or_si256(_mm256_or_si256(edges[0], edges[1]), edges[2]));
            edges[0] = _mm256_add_epi32(edges[0], steps[0]);
            edges[1] = _mm256_add_epi32(edges[1], steps[1]);
            edges[2] = _mm256_add_epi32(edges[2], steps[2]);
            float *depths = &tile->depths[y][x], *ids = (float *)(void *)&tile->ids[y][x];
            __m256 before = _mm256_loadu_ps(depths);
            __m256 depth =
                _mm256_add_ps(_mm256_set1_ps(span->depth + (float)y * span->depth_per_y), across);
            __m256 wins = _mm256_andnot_ps(outside, _mm256_cmp_ps(depth, before, _CMP_LT_OQ));
            _mm256_storeu_ps(depths, _mm256_blendv_ps(before, depth, wins));
            _mm256_storeu_ps(ids, _mm256_blendv_ps(_mm256_loadu_ps(ids), id, wins));
        }
    }
}
// NOLINTEND(portability-simd-intrinsics)

#else

bool tiler_has_avx2(void)
{
    return false;
}

void span_fill_avx2(const Span *span, TilerTile *tile)
{
    span_fill(span, 0, tile);
}

#endif

// The library's main limits, each with its reason. docs/limits.md says what happens past each, and lists those that
// are defined elsewhere: beside the code that they guard, in the SVG reader and in the tool.
#pragma once

#include <cstddef>
#include <cstdint>

namespace glyphmesh::detail::limits {

// A whole call.

// Units of work that a call may do, and more for each code unit, placed glyph or step of an outline. Options that ask
// for more work raise the second. The first covers all of overlap_steps. A usual letter takes 5e4 units, and one of a
// font that is drawn as falling snow 3e6.
inline constexpr float call_work = 6e8F;
inline constexpr float call_work_per_character = 1e7F;
// The largest COLR table of a call's fonts counts as more characters, up to this size. Noto Color Emoji's has a
// megabyte, and its most intricate flags take 4e8 units each.
inline constexpr std::uint32_t artwork_bytes = 1U << 20U;
inline constexpr std::uint32_t artwork_bytes_per_character = 4096;

// Fonts.

// Real composites nest three or four deep. Each level takes stack, of which firmware has little.
inline constexpr std::uint32_t composite_depth = 16;
// Components visited for one glyph, at all levels together: a shallow, wide composite is exponential.
inline constexpr std::uint32_t components = 16'384;
// Points of one glyph as the font stores them. Sketch fonts reach a few thousand.
inline constexpr std::uint32_t outline_points = 200'000;
// Charstring operators run for one glyph, subroutines included: a fan of calls is exponential.
inline constexpr std::uint32_t charstring_operations = 200'000;
// An operator counts once more for each so many operands on the stack, which holds 513.
inline constexpr std::uint32_t operands_per_operation = 32;
// The charstring specification allows 10; FreeType allows 16, and fonts rely on it.
inline constexpr std::uint32_t subroutine_depth = 16;
// A Font carries one coordinate for each axis. Parametric fonts have up to about 30.
inline constexpr std::uint32_t axes = 64;
// Deltas that one varied number adds up, each time it is read. Parametric fonts have a few hundred.
inline constexpr std::uint32_t variation_regions = 1024;
// Points moved, and axes weighed, by all the variations of one TrueType glyph. Real glyphs stay under 100,000.
inline constexpr std::uint32_t variation_steps = 1U << 22U;
// The same in a font without HVAR, where every advance in a text costs as much again. Such glyphs take up to 2,400.
inline constexpr std::uint32_t variation_steps_without_hvar = 1U << 16U;
// Segments of a character map that are searched one by one if they are out of order. Past this they are taken as
// sorted.
inline constexpr std::uint32_t unsorted_cmap_segments = 1024;
// Pair lookups of the `kern` feature, which the plain layout lists on the stack. Real fonts have up to about 20.
inline constexpr std::uint32_t kerning_lookups = 128;
// Subtables that are searched for each pair of glyphs. Real fonts have up to a few hundred.
inline constexpr std::uint32_t kerning_subtables = 4096;
// Scripts, features and lookups visited while finding those lookups: lists that share entries multiply.
inline constexpr std::uint32_t kerning_search_steps = 1U << 16U;
// Bytes read from one file, and kept of it, when listing installed fonts. Faces past this are left out of the list.
// Collections of hundreds of faces need a few megabytes.
inline constexpr std::uint32_t font_scan_bytes = 1U << 25U;
// Paints of a colour glyph within one another, which is also what ends a circle of them. Noto's emoji nest ten deep.
inline constexpr std::uint32_t paint_depth = 64;
// Paints visited for one colour glyph: a shallow, wide graph is exponential. Noto's most intricate flag has 6,707.
inline constexpr std::uint32_t paints = 1U << 16U;
// Points placed, gradients sampled and paints mixed for one colour glyph: about a second.
inline constexpr std::uint64_t paint_steps = 1U << 28U;
// How far a glyph may reach from its origin, in EM. Real ones reach 12. Grid points up to here are exact floats.
inline constexpr std::int32_t glyph_reach_em = 256;

// Text.

// Offsets into a text are kept in 32 bits.
inline constexpr std::size_t text_units = 0x7FFF'FFFF;
// Each missing character is looked up in every fallback font, and a glyph names its font in one byte.
inline constexpr std::size_t fallback_fonts = 255;
// Settings in LayoutOptions::features, which are compared for every run. Fonts have a few dozen features in all.
inline constexpr std::uint32_t feature_settings = 64;
// The EM in output units, a side of the box in output units, and letter spacing or a tab's width in EM or line spacing
// in lines. With these, no position in the longest text overflows a float.
inline constexpr float least_em_size = 1e-20F;
inline constexpr float em_size = 1e20F;
inline constexpr float box_side = 1e30F;
inline constexpr float spacing_em = 1e4F;
// Past these a glyph is unreadable, and too thin for floats to keep its points apart.
inline constexpr float slant = 4;
inline constexpr float least_stretch = 0.0625F;
inline constexpr float stretch = 16;
// The size of a styled range, as a multiple of the text's or as a fraction of it. Merging puts all sizes on one grid.
inline constexpr float style_scale = 64;
// How often over a paragraph may be built into trial lines. Real fonts need two or three; a font whose glyphs grow at
// every break would take quadratic time.
inline constexpr std::uint64_t line_fitting_passes = 32;
// Passes over a text in search of the size that fits its box. Twelve usually reach 0.2%; the best so far is used.
inline constexpr std::uint32_t shrink_passes = 20;
// Lookups that call lookups. Debian's fonts nest three deep at most. Each level takes 550 bytes of a Cortex-M4's stack.
inline constexpr std::uint32_t lookup_depth = 16;
// Lookups called, at all levels together, by one rule at one glyph: a shallow fan of calls is exponential.
inline constexpr std::uint32_t nested_lookups = 4096;
// Glyphs that one ligature or one contextual rule takes as its input. Real rules take up to about 20.
inline constexpr std::uint32_t context_glyphs = 64;
// Joined letters that count towards the height of a mark on the last of them. Words reach about 12.
inline constexpr std::uint32_t cursive_links = 256;
// Characters in one syllable, after which another starts. Words reach about 12, and a group of hieroglyphs 40.
inline constexpr std::uint32_t syllable_characters = 128;
// Lookups that the features of one script and language name together. Real fonts reach a few hundred.
inline constexpr std::uint32_t planned_lookups = 16'384;
// Features and lookups visited while listing those, which is done once for each script and language.
inline constexpr std::uint32_t planning_steps = 1U << 20U;
// A run of n characters may grow to shaped_glyphs + n * shaped_glyphs_per_character glyphs. Nastaliq triples.
inline constexpr std::uint32_t shaped_glyphs = 16'384;
inline constexpr std::uint32_t shaped_glyphs_per_character = 8;
// Glyphs, rules, subtables and variations visited for a run, in the same form, counted as if nothing were cached. On
// random letters Noto's Nastaliq takes 600 for each character, and its Tibetan 2,100. The fixed part is small because
// every line of a text is a run of its own.
inline constexpr std::uint64_t shaping_steps = 1U << 16U;
inline constexpr std::uint64_t shaping_steps_per_character = 1U << 14U;

// Geometry.

// Sizes and depths in output units. Within these, squares of lengths are still ordinary floats.
inline constexpr float least_length = 1e-12F;
inline constexpr float length = 1e12F;
// How far a glyph's pen may be from the origin, in EM: further than the longest text reaches.
inline constexpr double pen_reach_em = 0x1p40;
// Steps to a full turn. Below 3 a circle has no area; above 1,024 the steps are finer than the grid.
inline constexpr int least_curve_quality = 3;
inline constexpr int curve_quality = 1024;
// How far a merged run or a plate may reach from its centre, in EM. Differences then fit 29 bits, and
// orientations 59.
inline constexpr std::int32_t merged_reach_em = 4096;
// Points of one solid after flattening, and again after splitting at crossings. Real glyphs reach 100,000 at
// quality 256, and a map of 10 MB with its borders stroked 2,500,000.
inline constexpr std::uint32_t loop_points = 1U << 22U;
// Pairs of edges, or of an edge and a point, compared while removing one solid's overlaps: about half a second.
inline constexpr std::uint64_t overlap_steps = 1U << 28U;
// As overlap_steps, for all the layers of a colour glyph or a model: enough for Noto's flags at a high curve quality.
inline constexpr std::uint64_t arrangement_steps = 1U << 30U;
// Layers of a colour glyph or a model that cover an area, summed over all the areas into which they cut each other.
inline constexpr std::uint32_t covers = 1U << 22U;
// Rounds of mending contacts and rounding again, for one overlay of layers. Real ones take up to about eight.
inline constexpr std::int32_t overlay_rounds = 64;
// How far a mitre may reach from its corner, in distances grown. That keeps corners of 39 degrees and more sharp.
inline constexpr std::int32_t grown_mitre = 3;
// Dashes of one stroke. More would be finer than the grid.
inline constexpr std::uint32_t dashes = 1U << 18U;
// Triangles crossed in search of a stencil's upright bridges. Past this, the rest take the shortest way at any angle.
inline constexpr std::uint64_t bridge_steps = 1U << 25U;
// Passes over a text in search of the size that fits. One is enough for plain text, and three or four with growth.
inline constexpr std::uint32_t fit_passes = 24;
// Straight segments of a bevel's profile.
inline constexpr int bevel_segments = 64;
// Outline points times profile segments in one bevel. Each takes up to about 150 bytes.
inline constexpr std::uint32_t bevel_points = 1U << 20U;
// Triangles examined to make and mend one bevel: about a second. Real glyphs take 20 for each point at most.
inline constexpr std::uint64_t bevel_steps = 1U << 24U;
// In degrees. Past this a wall spreads by over five times its height, which is the work of an outward bevel.
inline constexpr float draft = 80;
// How far an outward bevel or a draft may spread, in EM. What lies round it then still fits the grid.
inline constexpr std::int32_t outward_reach_em = 256;
// Fresh starts of a bevel that rounding has led astray. Real glyphs seldom need a second.
inline constexpr std::uint32_t bevel_attempts = 16;
// Triangles of one solid once it is cut for bending. Each takes about 200 bytes until the solid is written.
inline constexpr std::uint32_t bent_triangles = 1U << 21U;
// Pairs of triangles tested to prove and mend a bent solid, and more for each that it has. Real ones take a few each.
inline constexpr std::uint64_t bend_tests = 1U << 25U;
inline constexpr std::uint32_t bend_tests_per_triangle = 1024;
// Rounds of mending a bent solid. Real ones take up to about ten.
inline constexpr std::uint32_t bend_rounds = 48;

// Memory.

// The cache's budget, unless the caller sets another: room for over 1,000 bevelled CJK glyphs, and more if plain.
inline constexpr std::size_t cache_bytes = std::size_t{32} << 20U;
// Up to this size a cache keeps everything: it is not worth the risk of preparing a glyph twice.
inline constexpr std::size_t small_cache_bytes = std::size_t{1} << 20U;
// Past it, a glyph makes way once it has gone unused while this many new variants of fonts came, or up to twice as
// many. That is a third of a second of an animated weight, and more variants than a scene loads at once.
inline constexpr std::uint32_t cache_variants = 32;

// Files.

// A font file is read whole. The largest collections have about 400 MB.
inline constexpr std::uint64_t font_file_bytes = std::uint64_t{1} << 30U;
// Memory for unpacking a web font, which is known from its directory: room for a CJK collection.
inline constexpr std::uint64_t web_font_bytes = std::uint64_t{1} << 29U;
// Nor may that exceed small_web_font_bytes plus web_font_growth times the file's size, so that a small file cannot ask
// for much. Real fonts take up to about 35 times their size.
inline constexpr std::uint64_t small_web_font_bytes = std::uint64_t{1} << 24U;
inline constexpr std::uint64_t web_font_growth = 256;
// An STL, GLB or 3MF file. All count in 32 bits, which many readers take as signed.
inline constexpr std::uint64_t binary_mesh_bytes = 0x7FFF'FFFF;
// Symbolic links that are followed to the file to be written. Linux stops at the same number.
inline constexpr int links_followed = 40;
// Steps of one SVG path. No more would fit in loop_points.
inline constexpr std::size_t svg_steps = loop_points;

}  // namespace glyphmesh::detail::limits

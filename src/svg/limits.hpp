// The ceilings on a drawing, with their reasons. The library's own, on points, dashes and crossings, apply too.
#pragma once

#include <cstddef>

namespace glyphmesh::svg::limits {

// A logo has kilobytes, and a map or a photograph inside it a few megabytes. Its tree takes up to 16 times as much.
inline constexpr std::size_t file_bytes = std::size_t{16} << 20U;
// Elements within elements, counting those that <use>, clips, masks and markers bring in. Each level takes stack.
inline constexpr std::size_t depth = 256;
// Lines and curves of all paths and letters together, each time that they are used.
inline constexpr std::size_t steps = std::size_t{1} << 22U;
// Points that are made of those, on the page or off it.
inline constexpr std::size_t points = std::size_t{1} << 24U;
// Roughly, bytes looked at. References and style sheets multiply them. This many take about a second.
inline constexpr std::size_t work = std::size_t{1} << 27U;
// Families and styles that text asks for. Each may be a file to read.
inline constexpr std::size_t fonts = 256;

}  // namespace glyphmesh::svg::limits

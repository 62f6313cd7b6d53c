// Walks a document as a renderer would: groups, viewports, <use> and <switch>.
#pragma once

#include "visit.hpp"

namespace glyphmesh::svg {

// All that the root paints, in pixels. `reading.page` has been set.
Node read_root(Reading& reading);

// As one group, with no transform.
Node read_children(const Visit& parent);

// From the element's viewBox to its viewport.
Matrix view_of(const Visit& visit, const Box& viewport);
// The children of an element that has a viewport, clipped to that unless they may overflow.
Node read_viewport(const Visit& visit, const Box& viewport);

// With its origin. `box` is round the element's geometry.
Matrix transform_of(const Visit& visit, const Box& box);

// Whether it is for a reader of English with no extensions, and is displayed.
bool is_wanted(const Visit& visit);

}  // namespace glyphmesh::svg

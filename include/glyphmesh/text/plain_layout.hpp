// The plain layout, for the whole header's options.
#pragma once

#include "layout/style.hpp"
#include "plain/layout.hpp"

namespace glyphmesh::detail {

inline Result<> check_plain_options(const LayoutOptions& options) {
    if (options.box.width || options.box.height) return bad_option(Field::box, "box needs FullLayout");
    if (options.direction > Direction::left_to_right)
        return bad_option(Field::direction, "direction needs FullLayout to be right to left");
    if (!options.features.empty()) return bad_option(Field::features, "features needs FullLayout");
    if (!options.language.empty()) return bad_option(Field::language, "language needs FullLayout");
    if (!options.styles.empty()) return bad_option(Field::styles, "styles needs FullLayout");
    if (options.flow != Flow::horizontal) return bad_option(Field::flow, "flow needs FullLayout to be vertical");
    return {};
}

inline Result<TextMetrics> lay_out(PlainLayout /*kind*/, const LayoutRequest& request, Workspace& workspace,
                                   GlyphVisitor visit) {
    GLYPHMESH_TRY(check_plain_options(*request.options));
    return lay_out_plainly(lite_part_of(request), workspace, visit);
}

}  // namespace glyphmesh::detail

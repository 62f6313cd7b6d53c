// Lays out a text into a Layout.
#pragma once

#include "../api/layout.hpp"
#include "../api/result.hpp"
#include "../core/workspace.hpp"
#include "layout/contents.hpp"

namespace glyphmesh::detail {

struct layout::LayoutAccess {
    static void clear(Layout& kept) {
        kept.contents_ = nullptr;
        kept.storage_.drop_kept();
    }

    static Result<> fill(Layout& kept, const LayoutRequest& request, float size, Workspace& workspace) {
        const Font font = *request.font;  // it may be one of the copies that are about to be overwritten
        clear(kept);
        GLYPHMESH_LET(contents, make_contents({&font, request.text, request.em_size, request.options}, size, workspace,
                                              kept.storage_));
        kept.contents_ = contents;
        return {};
    }
};

// `size` is for PlacedText::size. After a failure the Layout is empty.
inline Result<> lay_out_into(Layout& kept, const LayoutRequest& request, Workspace& workspace, float size = 0) {
    return layout::LayoutAccess::fill(kept, request, size, workspace);
}

}  // namespace glyphmesh::detail

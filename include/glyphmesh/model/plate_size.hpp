// Finds the size at which a source fills a plate whose own size is given.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "pipeline.hpp"
#include "plate.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// How much of the plate's width or height, whichever is more, the source needs with its margin. 0 if it draws nothing.
inline Result<double> fill_of_plate(const SourceFields& source, const Options& options, Workspace& workspace) {
    Setup setup{source, options, workspace};
    GLYPHMESH_TRY(settle_whole(setup));
    double fill = 0;
    const auto take_stack = [&](const Stack& stack, const Call& /*call*/) {
        fill = stack.plate_fill;
        return Result<>{};
    };
    GLYPHMESH_TRY(run_stages(setup, {{}, take_stack, Edges::square}));
    return fill;
}

// The share that an error stands for, if a smaller size might mend it.
inline std::optional<double> excess_of(const Error& error, const Plate& plate) {
    if (!error.limit()) return std::nullopt;
    if (error.field() == Field::plate_width) return double{*error.limit()} / double{plate.width};
    if (error.field() == Field::plate_height) return double{*error.limit()} / double{plate.height};
    if (error.field() == Field::bend_arc || error.field() == Field::bend_path) return 2.0;
    return std::nullopt;
}

inline Result<float> size_to_fill_plate(const SourceFields& source, const Options& given, Workspace& workspace) {
    if (!given.plate || given.plate->width == 0)
        return bad_option(Field::plate_width, "plate.width must be set, for a size to fill it");
    GLYPHMESH_TRY(check_mask_and_plate(given));
    Options options = given;
    Plate plate = *given.plate;
    plate.margin = margin_of(plate, given);
    options.plate = plate;

    constexpr double tolerance = 0x1p-14;
    RootSearch search;
    Result<float> best = 0.0F;
    std::optional<double> first_share;
    for (std::uint32_t pass = 0; pass < limits::fit_passes; ++pass) {
        const Result<double> fill = fill_of_plate(source, options, workspace);
        const std::optional<double> share = fill ? *fill : excess_of(fill.error(), plate);
        const bool has_fit = best && *best > 0;
        if (!share) return pass == 0 ? fill.error() : best;  // the size is now a speck beside another length
        if (fill && pass == 1 && share == first_share) return given.size;  // which changes nothing
        if (fill && (!has_fit || options.size > *best)) best = options.size;
        if (!fill && !has_fit) best = fill.error();
        if (fill && (*share == 0 || *share > 1 - 2 * tolerance)) break;
        if (pass == 0) first_share = share;
        options.size = static_cast<float>(search.after(double{options.size}, *share + tolerance));
    }
    return best;
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD

// Finds the size at which the ink is as wide or as high as the options ask.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "ink.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// Finds where a rising function is 1: by secants, and by halving where those leave what is known to hold it.
class RootSearch {
public:
    // The next place to try.
    double after(double place, double value) {
        (value < 1 ? below_ : above_) = place;
        const double slope = (value - last_value_) / (place - last_place_);
        last_place_ = place;
        last_value_ = value;
        const double guess = slope > 0 && value > 0 ? place + (1 - value) / slope : 0;
        if (guess > below_ && (above_ == 0 || guess < above_)) return guess;
        return above_ == 0 ? 2 * below_ : (below_ + above_) / 2;
    }

private:
    double below_ = 0;
    double above_ = 0;  // 0 until one is known
    double last_place_ = 0;
    double last_value_ = 0;
};

class Fitter {
public:
    explicit Fitter(Setup& setup) : setup_(setup), given_(setup.given), start_size_(setup.options.size) {}

    Result<> run() {
        if (!is_target(given_.fit_width))
            return bad_option(Field::fit_width, "fit_width must be from 1e-12 to 1e12, and more than growth adds");
        if (!is_target(given_.fit_height))
            return bad_option(Field::fit_height, "fit_height must be from 1e-12 to 1e12, and more than growth adds");
        GLYPHMESH_LET(bare, measure_bare());
        if (bare.box.empty()) return {};

        RootSearch search;
        const double forwards = factor_to_run_forwards();
        double factor = greater(1 / fill_of(bare).share, 2 * forwards);
        for (std::uint32_t pass = 0; pass < limits::fit_passes && resize(factor); ++pass) {
            const Result<Ink> ink = measure_ink(setup_);
            if (!ink && over_ && is_spacing(ink.error().field())) break;  // the size is now a speck beside that length
            if (!ink) return ink.error();
            const Fill fill = fill_of(*ink);
            if (magnitude(fill.share - 1) <= tolerance(*ink)) return {};
            remember(fill);
            const double next = search.after(factor, fill.share);
            factor = pass == 0 && forwards > 0 ? factor / 2 : next;
        }
        return miss();
    }

private:
    // How much of its target one side of the ink takes.
    struct Fill {
        double share = 0;
        bool is_width = true;
    };

    static bool is_spacing(Field field) {
        return field == Field::letter_spacing || field == Field::tab_width || field == Field::styles_letter_spacing ||
               field == Field::styles_rise;
    }

    [[nodiscard]] bool is_target(const std::optional<float>& target) const {
        return !target ||
               (is_length(*target) && *target > greater<float>(2 * given_.grow + given_.stroke, given_.min_width));
    }

    // At the size that was given, growth might swamp the letters or leave nothing of them.
    [[nodiscard]] Result<Ink> measure_bare() const {
        Options bare = setup_.options;
        bare.grow = bare.stroke = 0;
        bare.min_width = {};
        return measure_ink({setup_.source, bare, setup_.workspace});
    }

    // With spacing below 0, small letters run backwards, and may fill the target that way. So the search then starts
    // from two sizes that dwarf the spacing. The factor is 0 if there is no such spacing.
    [[nodiscard]] double factor_to_run_forwards() const {
        constexpr double size_per_spacing = 20;
        const float spacing = setup_.source.font != nullptr ? given_.layout.letter_spacing : 0;
        return spacing < 0 ? size_per_spacing * double{-spacing} / double{start_size_} : 0;
    }

    // Of the side that is nearer to its target, or further past it.
    [[nodiscard]] Fill fill_of(const Ink& ink) const {
        const auto share = [&](std::int64_t low, std::int64_t high, const std::optional<float>& target) {
            return target && low < high ? static_cast<double>(high - low) * double{ink.step} / double{*target} : 0;
        };
        const double across = share(ink.box.low.x, ink.box.high.x, given_.fit_width);
        const double up = share(ink.box.low.y, ink.box.high.y, given_.fit_height);
        return given_.fit_width && across >= up ? Fill{across, true} : Fill{up, false};
    }

    void remember(const Fill& fill) {
        if (fill.share > 1 && (!over_ || fill.share < over_->share)) over_ = fill;
        if (fill.share < 1 && fill.share > 0 && (!under_ || fill.share > under_->share)) under_ = fill;
    }

    // Why no size was found, with the nearest length that the ink had.
    [[nodiscard]] Error miss() const {
        const auto with_reach = [&](const Fill& fill, const char* of_width, const char* of_height) {
            const float target = (fill.is_width ? given_.fit_width : given_.fit_height).value_or(0);
            const Error error =
                fill.is_width ? bad_option(Field::fit_width, of_width) : bad_option(Field::fit_height, of_height);
            return fill.share > 0 ? error.with_limit(static_cast<float>(fill.share * double{target})) : error;
        };
        if (over_ && under_)
            return with_reach(*under_,
                              "fit_width is skipped as the size grows, since lines wrap anew or a tab moves on",
                              "fit_height is skipped as the size grows, since lines wrap anew or a tab moves on");
        if (over_)
            return with_reach(*over_, "fit_width is too small for the spacing, which does not shrink with the size",
                              "fit_height is too small for the spacing, which does not shrink with the size");
        return with_reach(under_.value_or(Fill{0, given_.fit_width.has_value()}),
                          "fit_width is out of reach: the box, or the range of sizes, keeps the text narrower",
                          "fit_height is out of reach: the box, or the range of sizes, keeps the text lower");
    }

    // Each side of the ink is rounded to the grid, and positions to floats.
    [[nodiscard]] double tolerance(const Ink& ink) const {
        const float least =
            lesser(given_.fit_width.value_or(limits::length), given_.fit_height.value_or(limits::length));
        return lesser(2 * double{ink.step} / double{least}, 1e-3) + 1e-6;
    }

    // False if that is no size.
    bool resize(double factor) {
        const double size = double{start_size_} * factor;
        if (size < double{limits::least_length} || size > double{limits::length}) return false;
        setup_.options.size = static_cast<float>(size);
        if (setup_.source.font == nullptr) setup_.framing.zoom = static_cast<float>(factor);
        return true;
    }

    Setup& setup_;
    const Options& given_;
    float start_size_;
    std::optional<Fill> under_;  // the nearest tries on each side of the target
    std::optional<Fill> over_;
};

inline Result<> fit_size(Setup& setup) {
    GLYPHMESH_TRY(check_ink_options(setup.given));
    GLYPHMESH_TRY(check_colour_options(setup.given));
    return is_fitted(setup.given) ? Fitter(setup).run() : Result<>{};
}

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD

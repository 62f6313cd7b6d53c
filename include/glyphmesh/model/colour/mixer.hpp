// The colour of a colour glyph or a drawing in one area, given the clips that cover it.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "../../api/colour.hpp"
#include "../../core/attributes.hpp"
#include "../../font/colour/paints.hpp"
#include "../../geometry/areas/arrangement.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// What is seen in one area.
struct Coat {
    Tint tint{};
    std::uint32_t fill = no_index;  // the step whose height it takes; a fill that only shades others has none

    [[nodiscard]] bool is_seen() const { return tint.alpha >= 0.125F; }
    // A solid cannot be translucent, so it looks as it would on white paper.
    [[nodiscard]] std::optional<Colour> colour() const {
        if (tint.foreground > tint.alpha / 2) return std::nullopt;
        const auto level = [&](float channel) {
            return round_to_integer<std::uint8_t>(double{clamp(channel + 1 - tint.alpha, 0.0F, 1.0F)} * 255);
        };
        return Colour{level(tint.channels.red), level(tint.channels.green), level(tint.channels.blue)};
    }
    [[nodiscard]] bool is_white() const { return darkest_of(tint.channels) + 1 - tint.alpha > 0.97F; }
};

// Runs the steps for one area after another. An intricate glyph has thousands of clips, of which a few cover any one
// area, so it goes straight from one of those to the next. All that it allocates lies in the Scope in which it was
// made.
class PaintMixer {
public:
    PaintMixer(Slice<const PaintStep> steps, Budget& budget, bool notes_stacking, Arena& arena)
        : steps_(steps),
          budget_(budget),
          arena_(arena),
          notes_stacking_(notes_stacking),
          links_(arena),
          open_clips_(arena),
          stacked_(arena) {}

    // Finds which clip each step lies in, so that mix can skip whole clips. Call it once, before mix.
    Result<> begin() {
        if (!links_.assign(steps_.size + 1, {.next_unclipped = steps_.size}) || !open_clips_.reserve(steps_.size))
            return out_of_memory;
        for (std::uint32_t index = steps_.size; index-- > 0;) {
            const PaintStep& step = steps_[index];
            links_[index].next_unclipped = step.is_clip() ? links_[step.end].next_unclipped : index;
            for (std::uint32_t own = index + 1; step.is_clip() && own < step.end; ++own)
                if (links_[own].clip == no_index) links_[own].clip = index;
        }
        return {};
    }

    // What is seen in an area that these clips cover. Each cover's `shape` is the index of a clip among the steps.
    Result<Coat> mix(Slice<const Arrangement::Cover> covers) {
        open_clips_.clear();
        for (const auto& [clip, winding] : covers)
            if (!steps_[clip].is_even_odd || winding % 2 != 0) open_clips_.push_reserved({clip, 0});
        if (!sort_keyed(open_clips_.slice(), arena_)) return out_of_memory;
        next_clip_ = 0;
        const Coat coat = run(0, steps_.size, no_index);
        if (!budget_.spend(std::exchange(steps_run_, 0) + covers.size)) return too_much_paint;
        if (stacked_.size() > limits::covers) return too_much_paint;
        if (!has_memory_) return out_of_memory;
        return coat;
    }

    // Each fill that has been found to lie on another, if that is noted: the key is the upper one.
    [[nodiscard]] Slice<Keyed> stacked() const { return stacked_.slice(); }

private:
    struct Links {
        std::uint32_t clip = no_index;     // the innermost one round the step
        std::uint32_t next_unclipped = 0;  // where stepping over clips from this step on leads
    };

    // `clip` is the innermost one round these steps.
    Coat run(std::uint32_t first, std::uint32_t end, std::uint32_t clip) {
        Coat coat;
        for (std::uint32_t index = next_seen(first, end, clip); index < end;
             index = next_seen(steps_[index].end, end, clip)) {
            const Coat added = run_step(index);
            coat = {composite(steps_[index].blend, added.tint, coat.tint), stack(added.fill, coat.fill)};
        }
        return coat;
    }

    // Passes over the clips that do not cover the area, with all that is within them.
    std::uint32_t next_seen(std::uint32_t from, std::uint32_t end, std::uint32_t clip) {
        const std::uint32_t unclipped = lesser(links_[from].next_unclipped, end);
        while (next_clip_ < open_clips_.size() && open_clips_[next_clip_].key < unclipped) {
            const auto open = static_cast<std::uint32_t>(open_clips_[next_clip_++].key);
            if (links_[open].clip == clip) return open;
        }
        return unclipped;
    }

    Coat run_step(std::uint32_t index) {
        constexpr std::uint32_t steps_per_mix = 8;
        steps_run_ += steps_per_mix;
        const PaintStep& step = steps_[index];
        if (step.is_clip()) return run(index + 1, step.end, index);
        if (step.kind != PaintStep::Kind::composite) return {step.tint, step.tint.alpha >= 0.5F ? index : no_index};
        const Coat backdrop = run(index + 1, step.source, links_[index].clip);
        const Coat source = run(step.source, step.end, links_[index].clip);
        const Tint mixed = composite(step.mode, source.tint, backdrop.tint);
        return {mixed, mixed.alpha >= 0.5F ? fill_of(step.mode, source.fill, backdrop.fill) : no_index};
    }

    std::uint32_t fill_of(CompositeMode mode, std::uint32_t source, std::uint32_t backdrop) {
        using Mode = CompositeMode;
        if (mode == Mode::source_over || mode == Mode::source_atop) return stack(source, backdrop);
        const bool hides_backdrop = mode == Mode::only_source || mode == Mode::source_in || mode == Mode::source_out;
        return hides_backdrop || backdrop == no_index ? source : backdrop;
    }

    std::uint32_t stack(std::uint32_t upper, std::uint32_t lower) {
        if (upper == no_index) return lower;
        if (notes_stacking_ && lower != no_index) has_memory_ = has_memory_ && stacked_.push({upper, lower});
        return upper;
    }

    Slice<const PaintStep> steps_;
    Budget& budget_;
    Arena& arena_;
    bool notes_stacking_;
    Array<Links> links_;       // for each step, and one past the last
    Array<Keyed> open_clips_;  // the steps that cover the area, in order
    Array<Keyed> stacked_;
    std::uint32_t next_clip_ = 0;
    std::uint32_t steps_run_ = 0;
    bool has_memory_ = true;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD

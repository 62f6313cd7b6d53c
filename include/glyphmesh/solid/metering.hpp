// Gives each call of a Mesher its allowance of work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../api/lite/options.hpp"
#include "../core/features.hpp"
#include "../core/workspace.hpp"

namespace glyphmesh::detail {

// How many times the work of plain text the options ask for. One that is out of range is refused later.
inline float weight_of_glyphs(const lite::Options& options) {
    constexpr int usual_quality = 32;
    const lite::Bevel& bevel = options.bevel;
    const int segments = bevel.profile == BevelProfile::custom ? static_cast<int>(bevel.points.size()) : bevel.segments;
    float weight = static_cast<float>(greater(options.curve_quality, usual_quality)) / usual_quality;
    if (with_bevels && bevel.size > 0) weight *= 2 + static_cast<float>(greater(segments, 1)) / 2;
    return weight;
}

// Lasts as long as the call. A call that a transform makes has an allowance of its own, and leaves the outer one be.
class Metering {
public:
    Metering(Workspace& workspace, std::size_t length, float weight = 1)
        : allowance_(workspace.arena.allowance),
          outer_(std::exchange(allowance_,
                               {units_for(length, weight, workspace.work.factor), workspace.work.canceller})) {}
    Metering(const Metering&) = delete;
    Metering& operator=(const Metering&) = delete;
    ~Metering() { allowance_ = outer_; }

    // What the call returns, given what its stages did.
    template <class T>
    [[nodiscard]] Result<T> outcome(const Result<T>& result) const {
        if (const Error* reason = allowance_.stop_reason()) return *reason;
        return result;
    }

private:
    static std::int64_t units_for(std::size_t length, float weight, float factor) {
        const float units =
            (limits::call_work + limits::call_work_per_character * static_cast<float>(length) * weight) * factor;
        // By way of double, for the reason that to_float gives.
        return units < 0x1p62F ? static_cast<std::int64_t>(double{units}) : Allowance::unbounded;
    }

    Allowance& allowance_;
    Allowance outer_;
};

}  // namespace glyphmesh::detail

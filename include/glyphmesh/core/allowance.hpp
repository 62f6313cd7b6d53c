// The work that one call may do in all its stages together, and the caller's chance to cancel it.
#pragma once

#include <cstdint>

#include "../api/canceller.hpp"
#include "../api/result.hpp"
#include "attributes.hpp"
#include "numbers.hpp"

namespace glyphmesh::detail {

// What each kind of work is charged. A unit is roughly a nanosecond of a desktop processor.
namespace cost {

inline constexpr std::uint32_t scratch_bytes_per_unit = 2;  // stands for all work that is linear in its memory
inline constexpr std::uint32_t comparison = 2;
inline constexpr std::uint32_t shaping_step = 2;
inline constexpr std::uint32_t variation_step = 2;
inline constexpr std::uint32_t charstring_operation = 8;
inline constexpr std::uint32_t triangle_pair = 32;
inline constexpr std::uint32_t component = 64;
inline constexpr std::uint32_t triangle_visit = 64;
inline constexpr std::uint32_t vertex = 128;  // far above its time, since it also takes the sink's memory
inline constexpr std::uint32_t character = 256;

}  // namespace cost

// Once it has stopped, the arena gives no scratch and every Budget is empty, so each stage unwinds by the path that it
// has for those. The call then reports `stop_reason` in place of what the stage said.
class Allowance {
public:
    static constexpr std::int64_t unbounded = INT64_MAX;

    Allowance() = default;
    Allowance(std::int64_t units, const Canceller& canceller)
        : until_check_(-1), after_check_(units), canceller_(canceller) {}

    // False once the call must stop, and from then on.
    bool spend(std::uint64_t units) {
        until_check_ -= static_cast<std::int64_t>(units);
        return until_check_ >= 0 || may_go_on();
    }
    // As spend, but a refusal comes as the Error that says why.
    Result<> charge(std::uint64_t units) { return spend(units) ? Result<>{} : *stop_reason_; }
    // Null while the call may go on.
    [[nodiscard]] const Error* stop_reason() const { return stop_reason_; }

private:
    static constexpr std::int64_t check_interval = 1 << 20;
    static constexpr Error used_up{ErrorCode::limit_exceeded,
                                   "the call used up its work allowance: the shapes are far more intricate than usual",
                                   Field::work_allowance};
    static constexpr Error cancelled{ErrorCode::cancelled, "the call was cancelled"};

    GLYPHMESH_NOINLINE bool may_go_on() {
        const std::int64_t left = after_check_ + until_check_;
        if (stop_reason_ == nullptr && left < 0) stop_reason_ = &used_up;
        if (stop_reason_ == nullptr && canceller_.is_cancelled != nullptr &&
            canceller_.is_cancelled(canceller_.context))
            stop_reason_ = &cancelled;
        until_check_ = stop_reason_ == nullptr ? lesser(left, check_interval) : -1;
        after_check_ = stop_reason_ == nullptr ? left - until_check_ : 0;
        return stop_reason_ == nullptr;
    }

    std::int64_t until_check_ = unbounded;
    std::int64_t after_check_ = 0;  // what is left besides
    Canceller canceller_{};
    const Error* stop_reason_ = nullptr;
};

}  // namespace glyphmesh::detail

// An allowance of work that nested stages share, so that their limits cannot multiply.
#pragma once

#include <cstdint>

namespace glyphmesh::detail {

class Budget {
public:
    explicit constexpr Budget(std::uint64_t steps) : left_(static_cast<std::int64_t>(steps)) {}

    // False once more has been spent than was allowed, and from then on.
    constexpr bool spend(std::uint64_t steps = 1) {
        left_ -= static_cast<std::int64_t>(steps);
        return left_ >= 0;
    }
    [[nodiscard]] constexpr bool exhausted() const { return left_ < 0; }
    // What has been spent since `earlier` was copied from this.
    [[nodiscard]] constexpr std::uint32_t spent_since(Budget earlier) const {
        return static_cast<std::uint32_t>(earlier.left_ - left_);
    }

private:
    std::int64_t left_;
};

}  // namespace glyphmesh::detail

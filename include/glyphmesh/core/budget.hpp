// A count of steps that nested loops share, so that their limits cannot multiply.
#pragma once

#include <cstdint>

#include "allowance.hpp"
#include "attributes.hpp"

namespace glyphmesh::detail {

class Budget {
public:
    explicit Budget(std::uint64_t steps) : left_(static_cast<std::int64_t>(steps)) {}
    // One that also charges its steps to the call, and is empty as soon as the call must stop.
    Budget(std::uint64_t steps, Allowance& allowance, std::uint32_t step_cost)
        : left_(static_cast<std::int64_t>(steps)), allowance_(&allowance), step_cost_(step_cost) {
        start_batch();
    }

    // False once more has been spent than was allowed, and from then on.
    bool spend(std::uint64_t steps = 1) {
        left_ -= static_cast<std::int64_t>(steps);
        return left_ >= batch_end_ || charge_batch();
    }
    [[nodiscard]] bool exhausted() const { return left_ < 0; }
    // What has been spent since `earlier` was copied from this.
    [[nodiscard]] std::uint32_t spent_since(const Budget& earlier) const {
        return static_cast<std::uint32_t>(earlier.left_ - left_);
    }

private:
    static constexpr std::int64_t batch = 1024;

    void start_batch() { batch_end_ = greater<std::int64_t>(left_ - batch, 0); }

    GLYPHMESH_NOINLINE bool charge_batch() {
        if (exhausted()) return false;
        if (!allowance_->spend(static_cast<std::uint64_t>(batch_end_ + batch - left_) * step_cost_)) left_ = -1;
        start_batch();
        return !exhausted();
    }

    std::int64_t left_;
    std::int64_t batch_end_ = 0;  // stays 0 without an allowance
    Allowance* allowance_ = nullptr;
    std::uint32_t step_cost_ = 0;
};

}  // namespace glyphmesh::detail

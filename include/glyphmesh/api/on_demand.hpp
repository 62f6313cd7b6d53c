// OnDemand: an option whose code is linked only into programs that set it.
#pragma once

#include <concepts>
#include <cstdint>

#include "result.hpp"

namespace glyphmesh {

/// Set it and read it as the plain value.
template <class Value, auto Stage>
class OnDemand {
public:
    constexpr OnDemand() = default;
    template <std::convertible_to<Value> Given>
    constexpr OnDemand(const Given& value) : value_(static_cast<Value>(value)), stage_(Stage) {}

    constexpr operator const Value&() const { return value_; }
    constexpr const Value* operator->() const { return &value_; }

    /// For the library. Null unless it has been set.
    [[nodiscard]] constexpr auto stage() const { return stage_; }

private:
    Value value_{};
    decltype(Stage) stage_ = nullptr;
};

// The stages that only an option names.
namespace detail {

class Arena;
class Rail;
struct Bunch;
struct Call;
struct Ink;
struct Loops;
struct PlateTask;
struct Setup;

Result<Loops> thickening_stage(const Loops& ink, std::int32_t width, std::uint32_t quality, Arena& arena);
Result<> joining_stage(Bunch& bunch, const Call& call);
Result<Rail> path_stage(const Setup& setup, const Ink& ink, std::uint32_t quality);
Result<> plate_stage(const PlateTask& task);

}  // namespace detail

}  // namespace glyphmesh

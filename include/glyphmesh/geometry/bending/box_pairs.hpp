// Finds the boxes that meet, by halving their lists. Unlike a tree, it spends little on those far from the rest.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "../../core/array.hpp"
#include "../../core/attributes.hpp"
#include "../../core/budget.hpp"
#include "../../core/function_ref.hpp"

namespace glyphmesh::detail {

// A box whose corners are one word each, so that all three axes are compared at once. Above each coordinate lies a
// spare bit, which shows whether a subtraction borrowed.
struct PackedBox {
    static constexpr unsigned bits = 20;  // of a coordinate
    static constexpr std::uint64_t most = (1U << bits) - 1;
    static constexpr std::uint64_t each_axis = 1U | 1U << (bits + 1) | std::uint64_t{1} << (2 * (bits + 1));
    static constexpr std::uint64_t spares = each_axis << bits;

    std::uint64_t low = most * each_axis;
    std::uint64_t high = 0;

    static constexpr std::uint64_t along(unsigned axis, std::uint64_t coordinate) {
        return coordinate << axis * (bits + 1);
    }
    static constexpr std::uint64_t coordinate(unsigned axis, std::uint64_t corner) {
        return corner >> axis * (bits + 1) & most;
    }

    [[nodiscard]] bool meets(const PackedBox& other) const {
        return (at_least(high, other.low) & at_least(other.high, low)) == spares;
    }

    void include(const PackedBox& other) {
        low ^= (low ^ other.low) & coordinates_under(at_least(low, other.low));
        high ^= (high ^ other.high) & coordinates_under(at_least(other.high, high));
    }

private:
    // The spare bits of the axes along which it is so.
    static std::uint64_t at_least(std::uint64_t a, std::uint64_t b) { return (a + spares - b) & spares; }
    static std::uint64_t coordinates_under(std::uint64_t some_spares) { return some_spares - (some_spares >> bits); }
};

struct Boxed {
    PackedBox box;
    std::uint32_t index;
};

// Moves the items that belong to the front, and takes them from `items`.
template <class Belongs>
Slice<Boxed> take_all(Slice<Boxed>& items, const Belongs& belongs) {
    Slice<Boxed> taken{items.data, 0};
    for (Boxed& item : items) {
        if (belongs(item)) std::swap(item, taken.data[taken.size++]);
    }
    items = {taken.end(), items.size - taken.size};
    return taken;
}

using PairVisitor = FunctionRef<void(std::uint32_t, std::uint32_t)>;

// Calls `visit` once with the indices of every two boxes that meet, and stops short if the budget runs out. It reorders
// the lists.
class BoxPairs {
public:
    BoxPairs(PairVisitor visit, Budget& budget) : visit_(visit), budget_(budget) {}

    GLYPHMESH_COLD void within(Slice<Boxed> items) const {
        if (items.size <= few) {
            for (std::uint32_t i = 1; i < items.size; ++i) compare(items[i], {items.data, i});
            return;
        }
        const Slice<Boxed> half = take_half(items);
        within(half);
        within(items);
        between(half, items);
    }

    GLYPHMESH_NOINLINE void between(Slice<Boxed> some, Slice<Boxed> others) const {
        if (!budget_.spend((some.size + others.size) / 4)) return;
        others = those_near(some, others);
        some = those_near(others, some);
        if (some.size < others.size) std::swap(some, others);
        if (others.size <= few) {
            for (const Boxed& item : some) compare(item, others);
            return;
        }
        between(take_half(some), others);
        between(some, others);
    }

private:
    static constexpr std::uint32_t few = 64;  // a bit of one word for each

    GLYPHMESH_NOINLINE void compare(const Boxed& item, Slice<const Boxed> few_others) const {
        std::uint64_t met = 0;  // gathered first, since each answer is hard to predict
        for (std::uint32_t i = few_others.size; i-- > 0;) met = 2 * met + (item.box.meets(few_others[i].box) ? 1 : 0);
        for (; met != 0 && budget_.spend(); met &= met - 1)
            visit_(item.index, few_others[static_cast<std::size_t>(std::countr_zero(met))].index);
    }

    GLYPHMESH_NOINLINE static Slice<Boxed> those_near(Slice<const Boxed> targets, Slice<Boxed> items) {
        PackedBox whole;
        for (const Boxed& target : targets) whole.include(target.box);
        return take_all(items, [&](const Boxed& item) { return item.box.meets(whole); });
    }

    // Across the axis along which the boxes are spread furthest. Each part has a quarter at least.
    static Slice<Boxed> take_half(Slice<Boxed>& items) {
        PackedBox spread;
        for (const Boxed& item : items) spread.include({item.box.low, item.box.low});
        const auto extent = [&](unsigned axis) { return PackedBox::coordinate(axis, spread.high - spread.low); };
        unsigned axis = extent(1) > extent(0) ? 1 : 0;
        if (extent(2) > extent(axis)) axis = 2;
        const std::uint64_t middle = PackedBox::coordinate(axis, spread.low) + extent(axis) / 2;
        const auto is_below = [&](const Boxed& item) { return PackedBox::coordinate(axis, item.box.low) <= middle; };
        const Slice<Boxed> all = items;
        const std::uint32_t below = take_all(items, is_below).size;
        const std::uint32_t size = clamp(below, all.size / 4, all.size - all.size / 4);
        items = {all.data + size, all.size - size};
        return {all.data, size};
    }

    PairVisitor visit_;
    Budget& budget_;
};

}  // namespace glyphmesh::detail

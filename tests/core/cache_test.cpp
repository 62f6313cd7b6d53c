#include <boost/test/unit_test.hpp>
#include <glyphmesh/core/workspace.hpp>

#include <cstring>
#include <random>
#include <vector>

#include "support/counting_allocator.hpp"

BOOST_AUTO_TEST_SUITE(cache)

using namespace glyphmesh::detail;

constexpr std::size_t budget = 200'000;
constexpr std::size_t entry_size = 1000;
constexpr std::uint32_t capacity = budget / (entry_size + sizeof(CacheEntry));

CacheKey key_of(std::uint32_t item) { return {1, 2, item, CacheKind::form}; }

// Whether the item was in the cache. If not, it is offered to it.
bool use(Workspace& workspace, std::uint32_t item, std::size_t size = entry_size) {
    const std::vector<unsigned char> expected(size, static_cast<unsigned char>(item));
    if (const void* found = workspace.find(key_of(item))) {
        if (std::memcmp(found, expected.data(), size) != 0) BOOST_FAIL("item " << item << " was overwritten");
        return true;
    }
    if (void* stored = workspace.store(key_of(item), size)) std::memcpy(stored, expected.data(), size);
    return false;
}

std::uint32_t misses_among(Workspace& workspace, std::uint32_t first, std::uint32_t count) {
    std::uint32_t misses = 0;
    for (std::uint32_t item = first; item < first + count; ++item) misses += use(workspace, item) ? 0 : 1;
    return misses;
}

struct Workspaces {
    std::vector<std::byte> buffer{budget};
    Workspace both[2] = {Workspace(heap_allocator()), Workspace(buffer)};
    Workspaces() { both[0].set_cache_budget(budget); }
};

BOOST_FIXTURE_TEST_CASE(all_that_fits_is_kept, Workspaces) {
    for (Workspace& workspace : both) {
        BOOST_CHECK_EQUAL(misses_among(workspace, 0, capacity), capacity);
        BOOST_CHECK_EQUAL(misses_among(workspace, 0, capacity), 0U);
    }
}

BOOST_AUTO_TEST_CASE(an_entry_may_take_half_of_the_budget) {
    Workspace workspace(heap_allocator());
    BOOST_CHECK(workspace.store(key_of(0), limits::cache_bytes / 2 + 1) == nullptr);
    BOOST_CHECK(workspace.store(key_of(0), limits::cache_bytes / 2) != nullptr);
}

BOOST_FIXTURE_TEST_CASE(still_labels_outlast_an_animation, Workspaces) {
    for (Workspace& workspace : both) {
        misses_among(workspace, 0, 40);
        std::uint32_t misses = 0;
        for (std::uint32_t frame = 1; frame <= 300; ++frame) {
            misses_among(workspace, frame * 100, 10);
            misses += misses_among(workspace, 0, 40);
        }
        BOOST_CHECK_EQUAL(misses, 0U);
    }
}

BOOST_FIXTURE_TEST_CASE(a_text_too_large_keeps_most_of_what_fits, Workspaces) {
    constexpr std::uint32_t excess = capacity / 2;
    for (Workspace& workspace : both) {
        misses_among(workspace, 0, capacity + excess);
        for (int round = 0; round < 20; ++round)
            BOOST_CHECK_LE(misses_among(workspace, 0, capacity + excess), excess * 3 / 2);
    }
}

BOOST_FIXTURE_TEST_CASE(idle_entries_make_way_at_once, Workspaces) {
    for (Workspace& workspace : both) {
        misses_among(workspace, 0, capacity);
        for (std::uint32_t i = 0; i < 8 * capacity; ++i) use(workspace, 0);
        BOOST_CHECK_EQUAL(misses_among(workspace, 1000, 50), 50U);
        BOOST_CHECK_EQUAL(misses_among(workspace, 1000, 50), 0U);
        BOOST_CHECK(use(workspace, 0));
    }
}

BOOST_FIXTURE_TEST_CASE(entries_of_any_size_keep_their_bytes_within_the_budget, Workspaces) {
    std::mt19937 random(1);
    for (Workspace& workspace : both) {
        int hits = 0;
        for (std::uint32_t step = 0; step < 30'000; ++step) {
            const auto item = static_cast<std::uint32_t>(step / 20 + random() % (step % 3 == 0 ? 600 : 30));
            hits += use(workspace, item, 1 + mix(7, item) % (item % 16 == 0 ? 30'000 : 900)) ? 1 : 0;
            const Arena::Scope scope(workspace.arena);
            const std::size_t scratch = random() % (step % 5000 == 0 ? budget : 2000);
            std::memset(workspace.arena.allocate<std::byte>(scratch), 0xEE, scratch);
            if (workspace.arena.kept_size() > budget) BOOST_FAIL("over the budget at step " << step);
        }
        BOOST_CHECK_GT(hits, 15'000);
    }
}

BOOST_AUTO_TEST_CASE(memory_goes_back_to_the_allocator) {
    support::CountingAllocator heap;
    Workspace workspace(heap.allocator());
    misses_among(workspace, 0, 2 * capacity);
    BOOST_CHECK_GT(heap.held, budget);
    workspace.set_cache_budget(budget);
    BOOST_CHECK_EQUAL(heap.held, 0U);
    {
        const Arena::Scope scope(workspace.arena);
        BOOST_CHECK(workspace.arena.allocate<std::byte>(budget) != nullptr);
    }
    BOOST_CHECK(!use(workspace, 0) && use(workspace, 0));
    workspace.arena.release_spare();
    BOOST_CHECK_EQUAL(heap.held, 0U);
    workspace.set_cache_budget(0);
    BOOST_CHECK_EQUAL(misses_among(workspace, 0, 1) + misses_among(workspace, 0, 1), 2U);
    BOOST_CHECK_EQUAL(heap.held, 0U);
}

BOOST_AUTO_TEST_SUITE_END()

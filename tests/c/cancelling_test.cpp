// Cancelling the calls of glyphmesh.h.
#include <glyphmesh/glyphmesh.h>

#include <atomic>
#include <boost/test/unit_test.hpp>
#include <thread>

#include "c/c_job.hpp"

BOOST_FIXTURE_TEST_SUITE(c_cancelling, support::CJob)

// Cancels at one question only, so that a call which asks again would go on.
struct Countdown {
    static int ask(void* context) {
        auto& self = *static_cast<Countdown*>(context);
        return ++self.asked == self.cancel_at ? 1 : 0;
    }
    int cancel_at = 0;
    int asked = 0;
};

BOOST_AUTO_TEST_CASE(a_run_that_is_cancelled_at_any_point_leaves_nothing_and_can_be_repeated) {
    const glyphmesh_metrics* metrics = nullptr;
    const glyphmesh_mesh* mesh = nullptr;
    const glyphmesh_file* file = nullptr;
    const auto cancel_everywhere = [&](const auto& call, const auto* const& result) {
        const std::string expected = encode("stl");
        for (Countdown countdown{.cancel_at = 1};; countdown = {.cancel_at = countdown.cancel_at + 1}) {
            ok(glyphmesh_use_canceller(job, Countdown::ask, &countdown));
            const glyphmesh_status status = call();
            if (countdown.asked < countdown.cancel_at) {
                ok(status);
                BOOST_CHECK_GT(countdown.asked, 0);
                BOOST_CHECK(result != nullptr && glyphmesh_warning_at(job, 0) != nullptr);
                break;
            }
            BOOST_REQUIRE_EQUAL(status, GLYPHMESH_CANCELLED);
            BOOST_CHECK_EQUAL(error(), "the call was cancelled");
            BOOST_CHECK_EQUAL(countdown.asked, countdown.cancel_at);
            BOOST_CHECK(result == nullptr && glyphmesh_warning_at(job, 0) == nullptr);
            BOOST_CHECK_EQUAL(glyphmesh_copy_indices(job, 4, nullptr, 0), GLYPHMESH_BAD_ARGUMENT);
        }
        ok(glyphmesh_use_canceller(job, nullptr, nullptr));
        BOOST_CHECK(encode("stl") == expected);
    };
    // The missing character gives a warning. Looking for what --grow removes goes on past a failure.
    ok(glyphmesh_use_text(job, "H<sub>2</sub>Oก"));
    set({"--markup", "--size=10", "--grow=-0.05", "--quality=8"});
    cancel_everywhere([&] { return glyphmesh_measure(job, &metrics); }, metrics);
    cancel_everywhere([&] { return glyphmesh_build(job, &mesh); }, mesh);
    set({"--plate", "--and", "--circle=2", "--cut"});
    for (const char* format : {"glb", "3mf", "svg"})
        cancel_everywhere([&] { return glyphmesh_encode(job, format, &file); }, file);
}

BOOST_AUTO_TEST_CASE(writing_a_file_asks_the_canceller_for_each_stretch) {
    ok(glyphmesh_use_text(job, "Several stretches of bytes"));
    const std::size_t size = encode("obj").size();
    Countdown countdown;
    ok(glyphmesh_use_canceller(job, Countdown::ask, &countdown));
    BOOST_REQUIRE_GT(size, 3U << 16U);
    const glyphmesh_file* file = nullptr;
    ok(glyphmesh_encode(job, "svg", &file));
    const int for_a_small_file = std::exchange(countdown.asked, 0);
    ok(glyphmesh_encode(job, "obj", &file));
    BOOST_CHECK_GE(countdown.asked, for_a_small_file + 2);
}

BOOST_AUTO_TEST_CASE(a_cancelled_count_of_parts_leaves_the_mesh) {
    build("ij");
    Countdown countdown{.cancel_at = 1};
    ok(glyphmesh_use_canceller(job, Countdown::ask, &countdown));
    ok(glyphmesh_reset(job));
    std::size_t parts = 99;
    BOOST_CHECK_EQUAL(glyphmesh_count_loose_parts(job, &parts), GLYPHMESH_CANCELLED);
    BOOST_CHECK_EQUAL(parts, 99U);
    ok(glyphmesh_count_loose_parts(job, &parts));
    BOOST_CHECK_EQUAL(parts, 4U);
    BOOST_CHECK_EQUAL(glyphmesh_use_canceller(nullptr, Countdown::ask, &countdown), GLYPHMESH_BAD_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(another_thread_cancels_through_a_flag) {
    std::atomic<bool> has_quit = false;
    const auto read_flag = [](void* flag) { return static_cast<std::atomic<bool>*>(flag)->load() ? 1 : 0; };
    ok(glyphmesh_use_canceller(job, read_flag, &has_quit));
    ok(glyphmesh_use_text(job, "Hello"));
    glyphmesh_status status = GLYPHMESH_OK;
    std::thread worker([&] {
        for (const glyphmesh_mesh* mesh = nullptr; status == GLYPHMESH_OK;) status = glyphmesh_build(job, &mesh);
    });
    has_quit = true;
    worker.join();
    BOOST_CHECK_EQUAL(status, GLYPHMESH_CANCELLED);
    has_quit = false;
    BOOST_CHECK_EQUAL(build("Hello").solid_count, 5U);
}

BOOST_AUTO_TEST_SUITE_END()

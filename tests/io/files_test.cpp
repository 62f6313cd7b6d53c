#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <csignal>
#include <glyphmesh/io/font_file.hpp>
#include <glyphmesh/io/write_file.hpp>

#include "cli/whole_file.hpp"
#include "support/scratch.hpp"

BOOST_FIXTURE_TEST_SUITE(io_files, support::Scratch)

namespace gm = glyphmesh;
namespace fs = std::filesystem;

gm::Result<> replace_file(const fs::path& path, std::string_view bytes) {
    return gm::write_file(path, [bytes](const gm::ByteSink& file) {
        file(bytes);
        return gm::Result<>{};
    });
}

template <class T>
bool fails_with(const gm::Result<T>& result, const char* cause) {
    return !result && std::string(result.error().message()).find(cause) != std::string::npos;
}

BOOST_AUTO_TEST_CASE(bytes_come_back_under_a_name_that_is_not_ascii) {
    std::string bytes;
    for (int value = 0; value < 100'000; ++value) bytes += static_cast<char>(value);
    BOOST_REQUIRE(replace_file(path(u8"schrift-ü-字.ttf"), bytes));
    BOOST_CHECK(names() == std::set<std::string>{"schrift-ü-字.ttf"});
    const auto read = gm::read_font_file(path(u8"schrift-ü-字.ttf"));
    BOOST_REQUIRE(read);
    BOOST_CHECK(std::string(reinterpret_cast<const char*>(read->data()), read->size()) == bytes);
}

BOOST_AUTO_TEST_CASE(only_regular_files_are_read_or_replaced) {
    BOOST_REQUIRE_EQUAL(mkfifo(path("pipe").c_str(), 0600), 0);
    fs::create_directory(path("folder"));
    for (const char* name : {"pipe", "folder"}) {
        BOOST_CHECK(fails_with(gm::read_font_file(path(name)), "not a file"));
        BOOST_CHECK(fails_with(replace_file(path(name), "new"), "not a file"));
    }
    BOOST_CHECK(fails_with(gm::read_font_file(path("absent")), "no such file"));
    BOOST_CHECK(gm::read_font_file(write("empty", ""))->empty());
}

BOOST_AUTO_TEST_CASE(an_oversized_font_file_is_refused_unread) {
    fs::resize_file(write("huge", ""), gm::detail::limits::font_file_bytes + 1);
    BOOST_CHECK(fails_with(gm::read_font_file(path("huge")), "1 GiB"));
}

BOOST_AUTO_TEST_CASE(replacing_keeps_permissions_and_links) {
    const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(write("file", "old and longer"), owner_only);
    fs::create_symlink("file", path("link"));
    BOOST_REQUIRE(replace_file(path("link"), "new"));
    BOOST_CHECK(fs::is_symlink(path("link")));
    BOOST_CHECK_EQUAL(support::file_contents(path("file")), "new");
    BOOST_CHECK(fs::status(path("file")).permissions() == owner_only);
}

BOOST_AUTO_TEST_CASE(a_dangling_link_stays_and_its_target_is_written) {
    fs::create_directory(path("folder"));
    fs::create_symlink("folder/link", path("link"));
    fs::create_symlink("file", path("folder/link"));
    BOOST_REQUIRE(replace_file(path("link"), "new"));
    BOOST_CHECK(fs::is_symlink(path("link")) && fs::is_symlink(path("folder/link")));
    BOOST_CHECK_EQUAL(support::file_contents(path("folder/file")), "new");
    fs::create_symlink("loop", path("loop"));
    BOOST_CHECK(fails_with(replace_file(path("loop"), "new"), "loop of links"));
}

BOOST_AUTO_TEST_CASE(a_chain_of_links_has_a_limit) {
    constexpr int most = gm::detail::limits::links_followed;
    for (int link = 1; link <= most + 1; ++link)
        fs::create_symlink(std::to_string(link - 1), path(std::to_string(link)));
    BOOST_CHECK(fails_with(replace_file(path(std::to_string(most + 1)), "new"), "loop of links"));
    BOOST_CHECK(replace_file(path(std::to_string(most)), "new"));
    BOOST_CHECK_EQUAL(support::file_contents(path("0")), "new");
}

// A mesh that fills such a file would take gigabytes, so this tries only the encoders' check.
BOOST_AUTO_TEST_CASE(a_binary_file_has_a_limit) {
    BOOST_CHECK(gm::detail::check_binary_size(gm::detail::limits::binary_mesh_bytes));
    BOOST_CHECK(fails_with(gm::detail::check_binary_size(gm::detail::limits::binary_mesh_bytes + 1), "2 GiB"));
}

BOOST_AUTO_TEST_CASE(an_encoder_that_fails_or_throws_leaves_the_old_file) {
    const fs::path file = write("file", "old");
    const auto fail = [](const gm::ByteSink& sink) -> gm::Result<> {
        sink("half");
        return gm::Error{gm::ErrorCode::io_failed, "gave up"};
    };
    BOOST_CHECK(fails_with(gm::write_file(file, fail), "gave up"));
    const auto run_out = [](const gm::ByteSink&) -> gm::Result<> { throw std::bad_alloc(); };
    BOOST_CHECK_THROW(static_cast<void>(gm::write_file(file, run_out)), std::bad_alloc);
    BOOST_CHECK_EQUAL(support::file_contents(file), "old");
    BOOST_CHECK(names() == std::set<std::string>{"file"});
}

BOOST_AUTO_TEST_CASE(a_bad_path_leaves_nothing_behind) {
    fs::permissions(write("locked", "old"), fs::perms::owner_read);
    BOOST_CHECK(fails_with(replace_file(path("locked"), "new"), "read-only"));
    BOOST_CHECK(fails_with(replace_file(path("absent/file"), "new"), "folder does not exist"));
    BOOST_CHECK(fails_with(replace_file(path(std::string(300, 'x')), "new"), "too long"));
    BOOST_CHECK(fails_with(replace_file("", "new"), "does not lead to a file"));
    BOOST_CHECK(names() == std::set<std::string>{"locked"});
    BOOST_CHECK(replace_file(path(std::string(255, 'x')), "new"));
}

BOOST_AUTO_TEST_CASE(a_write_that_stops_halfway_leaves_the_old_file) {
    const fs::path file = write("file", "old");
    rlimit before{};
    BOOST_REQUIRE_EQUAL(getrlimit(RLIMIT_FSIZE, &before), 0);
    const rlimit tight{100, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const gm::Result<> buffered = replace_file(file, std::string(200, 'x'));
    const gm::Result<> direct = replace_file(file, std::string(200'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
    BOOST_CHECK(fails_with(buffered, "disk may be full") && fails_with(direct, "disk may be full"));
    BOOST_CHECK_EQUAL(support::file_contents(file), "old");
    BOOST_CHECK(names() == std::set<std::string>{"file"});
}

BOOST_AUTO_TEST_CASE(a_signal_ends_the_tool_and_leaves_the_old_file) {
    const fs::path file = write("file", "old");
    for (const int number : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE, SIGXCPU}) {
        const pid_t child = fork();
        BOOST_REQUIRE(child >= 0);
        if (child == 0) {
            const rlimit no_core{};
            setrlimit(RLIMIT_CORE, &no_core);
            std::signal(number, SIG_DFL);
            // Within another write, as for a second output.
            static_cast<void>(cli::write_whole(path("outer"), [&](const gm::ByteSink& /*outer*/) {
                return cli::write_whole(file, [number](const gm::ByteSink& sink) -> gm::Result<> {
                    if (sink("first") && std::raise(number) == 0 && sink("second")) return {};
                    return gm::Error{gm::ErrorCode::sink_full, "declined"};
                });
            }));
            _exit(0);
        }
        int status = 0;
        BOOST_REQUIRE_EQUAL(waitpid(child, &status, 0), child);
        BOOST_CHECK(WIFSIGNALED(status) && WTERMSIG(status) == number);
        BOOST_CHECK_EQUAL(support::file_contents(file), "old");
        BOOST_CHECK(names() == std::set<std::string>{"file"});
    }
}

BOOST_AUTO_TEST_SUITE_END()

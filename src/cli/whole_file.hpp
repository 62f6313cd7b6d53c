// Writes a file whole or not at all, even when the tool is told to stop.
#pragma once

#include <csignal>
#include <filesystem>
#include <functional>
#include <glyphmesh/io/write_file.hpp>
#include <utility>
#include <vector>

namespace cli {

// While one lives, a signal that would end the tool is only noted. It takes effect when the outermost is destroyed.
class DeferredSignals {
public:
    DeferredSignals() {
        for (const int number : {SIGINT, SIGTERM}) defer(number);
#ifdef _WIN32
        defer(SIGBREAK);
#else
        for (const int number : {SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGVTALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ})
            defer(number);
#endif
    }
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals() {
        for (const auto& [number, handler] : former_handlers_) std::signal(number, handler);
        const int noted = noted_;
        noted_ = 0;
        if (noted != 0) std::raise(noted);
    }

    [[nodiscard]] static bool any_came() { return noted_ != 0; }

private:
    using Handler = void (*)(int);

    void defer(int number) {
        const Handler former = std::signal(number, [](int caught) { noted_ = caught; });
        if (former == SIG_IGN) std::signal(number, SIG_IGN);  // as under nohup
        former_handlers_.emplace_back(number, former);
    }

    static inline volatile std::sig_atomic_t noted_ = 0;
    std::vector<std::pair<int, Handler>> former_handlers_;
};

// As write_file. Ctrl-C stops the encoder, and ends the tool once the temporary file is gone. So `encode` should do
// nothing slow between its writes.
inline glyphmesh::Result<> write_whole(const std::filesystem::path& path,
                                       const std::function<glyphmesh::Result<>(const glyphmesh::ByteSink&)>& encode) {
    const DeferredSignals deferred;
    return glyphmesh::write_file(path, [&](const glyphmesh::ByteSink& file) {
        return encode([&](std::string_view bytes) { return !DeferredSignals::any_came() && file(bytes); });
    });
}

}  // namespace cli

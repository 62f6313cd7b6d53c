// libFuzzer's entry points. The environment variable FUZZ_TARGET names the target.
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "targets.hpp"

namespace {
void (*chosen_target)(fuzz::Bytes, const fuzz::Settings&) = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* variable = std::getenv("FUZZ_TARGET");
    const std::string_view name = variable != nullptr ? variable : "";
    if (name == "font") chosen_target = fuzz::font_target;
    if (name == "shaping") chosen_target = fuzz::shaping_target;
    if (name == "text") chosen_target = fuzz::text_target;
    if (name == "outline") chosen_target = fuzz::outline_target;
    if (chosen_target != nullptr) return 0;
    std::fputs("FUZZ_TARGET must be font, shaping, text or outline\n", stderr);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::Bytes body(data, size);
    const fuzz::Settings settings(fuzz::take_last(body, fuzz::settings_size));
    chosen_target(body, settings);
    return 0;
}

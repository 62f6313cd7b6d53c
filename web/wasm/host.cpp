// What glyphmesh.wasm needs beside the C interface.
#include <new>

namespace {

// Built without exceptions, libc++ would have `new` return null, and WebAssembly lets a program write there.
[[maybe_unused]] const std::new_handler no_handler = std::set_new_handler([] { __builtin_trap(); });

}  // namespace

extern "C" {

// In place of libc++abi's, which prints, and so would make the module import WASI's files.
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
}

// Start-up for Arm's MPS2 board with the AN386 image, a Cortex-M4F. It talks to QEMU or a debugger by semihosting.
#include <cstdint>

#include "board.hpp"

// From mps2.ld.
extern "C" std::uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[], stack_bottom[], stack_top[];

namespace {

enum class HostCall : std::uint32_t { write_string = 0x04, exit = 0x18 };

void call_host(HostCall call, std::uintptr_t argument) {
    asm volatile("mov r0, %0; mov r1, %1; bkpt 0xAB" : : "r"(call), "r"(argument) : "r0", "r1", "memory");
}

void finish(bool success) {
    constexpr std::uintptr_t application_exit = 0x2'0026;
    constexpr std::uintptr_t run_time_error = 0x2'0023;
    call_host(HostCall::exit, success ? application_exit : run_time_error);
}

void fault() {
    print("the processor faulted\n");
    finish(false);
}

void enable_fpu() {
    constexpr std::uintptr_t coprocessor_access = 0xE000'ED88;
    asm volatile("str %0, [%1]; dsb; isb" : : "r"(0xFU << 20U), "r"(coprocessor_access) : "memory");
}

// The stack is painted before the run; where the paint is gone afterwards, it was used.
constexpr std::uint32_t paint = 0xC5AC'CE55;

void paint_stack() {
    std::uint32_t* in_use = nullptr;
    asm volatile("mov %0, sp" : "=r"(in_use));
    for (volatile std::uint32_t* word = stack_bottom; word < in_use; ++word) *word = paint;
}

std::size_t stack_used() {
    const std::uint32_t* word = stack_bottom;
    while (*word == paint) ++word;
    return static_cast<std::size_t>(stack_top - word) * sizeof *word;
}

// Not inlined, since saving floating-point registers on entry faults until the FPU is on.
[[gnu::noinline]] void start() {
    for (std::ptrdiff_t i = 0; i < data_end - data_start; ++i) data_start[i] = data_in_flash[i];
    for (std::uint32_t* word = bss_start; word < bss_end; ++word) *word = 0;
    paint_stack();
    const bool success = run_firmware();
    print_figure("# stack", stack_used());
    finish(success);
}

}  // namespace

void print(const char* text) { call_host(HostCall::write_string, reinterpret_cast<std::uintptr_t>(text)); }

extern "C" void reset() {
    enable_fpu();
    start();
}

// Reset, NMI and hard fault. The linker script puts the first stack pointer ahead of them.
[[gnu::used, gnu::section(".vectors")]] void (*const vectors[])() = {reset, fault, fault};

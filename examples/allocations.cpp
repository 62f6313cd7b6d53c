// Needs the linker's --wrap=malloc, which sends the program's calls of malloc here.
#include "allocations.hpp"

#include <cstdlib>
#include <new>

static std::size_t calls = 0;

std::size_t allocation_count() { return calls; }

extern "C" void* __real_malloc(std::size_t size);

extern "C" void* __wrap_malloc(std::size_t size) {
    ++calls;
    return __real_malloc(size);
}

// The standard library's own lies in a shared library, which the linker does not wrap.
void* operator new(std::size_t size) {
    void* const block = __wrap_malloc(size);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

// A heap that counts its calls and the bytes that it has given out, and fails after `allowed` calls.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <glyphmesh/api/allocator.hpp>

namespace support {

struct CountingAllocator {
    int allowed = 1 << 30;
    int calls = 0;
    std::size_t held = 0;

    glyphmesh::Allocator allocator() {
        return {this,
                [](void* context, std::size_t size) -> void* {
                    auto& self = *static_cast<CountingAllocator*>(context);
                    if (self.calls++ >= self.allowed) return nullptr;
                    self.held += size;
                    return std::malloc(size);
                },
                [](void* context, void* block, std::size_t size) {
                    static_cast<CountingAllocator*>(context)->held -= size;
                    std::free(block);
                }};
    }
};

}  // namespace support

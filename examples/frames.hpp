// The game loop of the documentation's blocks. It ends the program if a frame allocates, or if nothing is drawn.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <glyphmesh/default_font.hpp>
#include <glyphmesh/glyphmesh.hpp>
#include <span>

#include "allocations.hpp"

class Frames {
public:
    int frame = 0;

    bool next_frame() {
        if (frame == 0) {
            check_counting();
            allocations_before_ = allocation_count();
        }
        require(allocation_count() == allocations_before_, "it allocates");
        if (++frame <= last_frame) return true;
        require(indices_drawn_ > 0, "nothing has been drawn");
        return false;
    }

    template <class Vertices, class Indices>
    void draw(const Vertices& vertices, const Indices& indices) {
        for (const std::size_t index : indices) require(index < vertices.size(), "an index is out of range");
        indices_drawn_ += indices.size();
    }
    void draw_instances(const glyphmesh::Mesh& mesh, std::span<const glyphmesh::Vec2> places) {
        if (!places.empty()) draw(mesh.vertices, mesh.indices);
    }

private:
    static constexpr int last_frame = 300;

    void require(bool holds, const char* fault) const {
        if (holds) return;
        std::fprintf(stderr, "frame %d: %s\n", frame, fault);
        std::exit(1);
    }

    // A count that saw nothing would pass every recipe.
    void check_counting() const {
        const std::size_t at_start = allocation_count();
        require(glyphmesh::Mesher().count(glyphmesh::default_font(), "a", {}) && allocation_count() > at_start,
                "the library's malloc is not counted");
        const std::size_t after_malloc = allocation_count();
        operator delete(operator new(1));
        require(allocation_count() > after_malloc, "operator new is not counted");
    }

    std::size_t allocations_before_ = 0;
    std::size_t indices_drawn_ = 0;
};

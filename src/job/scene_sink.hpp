// Writes a job's solids into its scene.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glyphmesh/io/scene.hpp>
#include <memory>
#include <span>
#include <vector>

#include "prepared_element.hpp"

namespace job {

// Where one of the scene's solids lies: in the model, in its element's text and in space.
struct SolidPlace {
    std::uint32_t element = 0;
    std::uint32_t text_begin = 0;
    std::uint32_t text_end = 0;
    gm::Box bounds{};
};

// Gives each solid the name and the colours of its element, and declines the one that would take the scene past `room`
// triangles. The scene must start with the first element's text and colours.
struct SceneSink {
    bool begin_glyph(const gm::GlyphInfo& info) {
        if (info.counts.triangles > room) return false;
        room -= info.counts.triangles;
        const PreparedElement& element = *elements[info.element];
        if (info.element != (places.empty() ? 0 : places.back().element)) {
            scene.set_text(element.content().text);
            scene.set_colours(element.colours());
        }
        places.push_back({info.element, info.glyph.text_begin, info.glyph.text_end, info.bounds});
        // A scene gives no bevel colour to a solid that comes with a colour.
        gm::GlyphInfo told = info;
        if (info.glyph.style_id == 0 && info.colour == element.text_colour()) told.colour.reset();
        scene.begin_glyph(told);
        return true;
    }
    void begin_part(gm::Part part) { scene.begin_part(part); }
    void vertex(const gm::Vertex& vertex) { scene.vertex(vertex); }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) { scene.triangle(a, b, c); }
    gm::MeshSpans<std::uint32_t> append(gm::Counts counts) { return scene.append(counts); }

    std::span<const std::unique_ptr<PreparedElement>> elements;
    gm::Scene& scene;
    std::vector<SolidPlace>& places;
    std::size_t room;
};

}  // namespace job

// 3MF, as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "../../core/checks.hpp"
#include "../scene.hpp"
#include "bodies.hpp"
#include "output.hpp"
#include "zip.hpp"

namespace glyphmesh {

/// How the bodies of a 3MF form one object. Slicers do not agree on it.
struct ThreeMfOptions {
    /// The bodies are stretches of one mesh, which no slicer takes apart. PrusaSlicer, Bambu Studio and OrcaSlicer read
    /// a list that gives each its filament. Otherwise they are components, which PrusaSlicer prints side by side.
    bool one_mesh = true;
    /// Gives each component its extruder in Cura, which reads no list. Needs `one_mesh` to be false.
    bool cura_extruders = false;
};

namespace detail {

// For an attribute or an element. `text` must be well-formed UTF-8. What XML cannot hold becomes a space.
inline std::string xml_text(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const char unit = text.front();
        const bool is_noncharacter = text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF");
        text.remove_prefix(is_noncharacter ? 3 : 1);
        if (is_noncharacter || static_cast<unsigned char>(unit) < ' ') {
            out += ' ';
        } else if (unit == '&' || unit == '<' || unit == '>' || unit == '"') {
            out += unit == '&' ? "&amp;" : unit == '<' ? "&lt;" : unit == '>' ? "&gt;" : "&quot;";
        } else {
            out += unit;
        }
    }
    return out;
}

class ThreeMfEncoder {
public:
    static Result<> encode(const ByteSink& sink, const Scene& scene, const ThreeMfOptions& options) {
        GLYPHMESH_TRY(check_writable(scene.mesh()));
        if (options.one_mesh && options.cura_extruders)
            return bad_argument("cura_extruders needs one_mesh to be false");
        PrintBodies print;
        GLYPHMESH_TRY(print.gather(scene));
        const ThreeMfEncoder encoder(print, scene.name().empty() ? "text" : xml_text(scene.name()), options);
        const ZipEntry entries[] = {
            {"[Content_Types].xml", put_content_types},
            {"_rels/.rels", put_relationships},
            {"3D/3dmodel.model", [&](Output& out) { encoder.put_model(out); }},
            {"Metadata/Slic3r_PE_model.config", [&](Output& out) { encoder.put_extruders(out); }}};
        return ZipEncoder::encode(sink, entries);
    }

private:
    static constexpr std::string_view xml_declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    static constexpr std::size_t materials_id = 1;
    static constexpr std::size_t object_id = 2;
    static constexpr std::size_t first_component_id = 3;

    ThreeMfEncoder(const PrintBodies& print, std::string name, const ThreeMfOptions& options)
        : bodies_(print.bodies()), materials_(print.materials()), name_(std::move(name)), options_(options) {}

    static void put_content_types(Output& out) {
        out.print(xml_declaration, R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>
)");
    }

    static void put_relationships(Output& out) {
        out.print(xml_declaration,
                  R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rel0" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)");
    }

    void put_model(Output& out) const {
        // Bambu Studio and OrcaSlicer read PrusaSlicer's list only if its name stands here.
        const char* const application =
            options_.one_mesh ? "glyphmesh, with parts listed as for PrusaSlicer" : "glyphmesh";
        out.print(xml_declaration,
                  R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02")");
        if (options_.cura_extruders) out.print(R"( xmlns:cura="http://software.ultimaker.com/xml/cura/3mf/2015/10")");
        out.print(">\n<metadata name=\"Title\">", name_, "</metadata>\n");
        out.print("<metadata name=\"Application\">", application, "</metadata>\n<resources>\n");
        out.print("<basematerials id=\"", materials_id, "\">\n");
        for (const auto& [name, colour] : materials_) {
            out.print("<base name=\"", name, "\" displaycolor=\"", hex_of(colour), "\"/>\n");
        }
        out.print("</basematerials>\n");
        if (options_.one_mesh) {
            put_mesh_object(out, object_id, name_, bodies_);
        } else {
            put_components(out);
        }
        out.print("</resources>\n<build>\n<item objectid=\"", object_id, "\"/>\n</build>\n</model>\n");
    }

    void put_components(Output& out) const {
        for (std::size_t at = 0; at < bodies_.size(); ++at) {
            put_mesh_object(out, first_component_id + at, name_of(bodies_[at]), bodies_.subspan(at, 1));
        }
        out.print("<object id=\"", object_id, R"(" type="model" name=")", name_, "\">\n<components>\n");
        for (std::size_t at = 0; at < bodies_.size(); ++at) {
            out.print("<component objectid=\"", first_component_id + at, "\"/>\n");
        }
        out.print("</components>\n</object>\n");
    }

    void put_mesh_object(Output& out, std::size_t id, const std::string& name,
                         std::span<const PrintBody> bodies) const {
        const std::uint32_t usual_material = bodies.front().material;
        out.print("<object id=\"", id, R"(" type="model" name=")", name, "\" pid=\"", materials_id, "\" pindex=\"",
                  usual_material, "\">\n");
        if (options_.cura_extruders) {
            out.print(R"(<metadatagroup><metadata name="cura:extruder_nr">)", bodies.front().filament,
                      "</metadata></metadatagroup>\n");
        }
        out.print("<mesh>\n<vertices>\n");
        for (const PrintBody& body : bodies) {
            for (const auto& [x, y, z] : body.positions) {
                out.print("<vertex x=\"", x, "\" y=\"", y, "\" z=\"", z, "\"/>\n");
            }
        }
        out.print("</vertices>\n<triangles>\n");
        std::size_t base = 0;
        for (const PrintBody& body : bodies) {
            for (const auto& [corners, material] : body.triangles) {
                out.print("<triangle v1=\"", base + corners[0], "\" v2=\"", base + corners[1], "\" v3=\"",
                          base + corners[2]);
                if (material != usual_material) out.print("\" pid=\"", materials_id, "\" p1=\"", material);
                out.print("\"/>\n");
            }
            base += body.positions.size();
        }
        out.print("</triangles>\n</mesh>\n</object>\n");
    }

    // PrusaSlicer's own part of the package, which names the bodies and gives each an extruder.
    void put_extruders(Output& out) const {
        out.print(xml_declaration, "<config>\n");
        if (options_.one_mesh) {
            put_volumes(out, object_id, name_, bodies_);
        } else {
            for (std::size_t at = 0; at < bodies_.size(); ++at) {
                put_volumes(out, first_component_id + at, name_of(bodies_[at]), bodies_.subspan(at, 1));
            }
        }
        out.print("</config>\n");
    }

    void put_volumes(Output& out, std::size_t id, const std::string& name, std::span<const PrintBody> bodies) const {
        out.print("<object id=\"", id, "\">\n", R"(<metadata type="object" key="name" value=")", name, "\"/>\n");
        std::size_t first_triangle = 0;
        for (const PrintBody& body : bodies) {
            const std::size_t end = first_triangle + body.triangles.size();
            out.print("<volume firstid=\"", first_triangle, "\" lastid=\"", end - 1, "\">\n",
                      R"(<metadata type="volume" key="name" value=")", name_of(body), "\"/>\n",
                      R"(<metadata type="volume" key="extruder" value=")", body.filament + 1, "\"/>\n</volume>\n");
            first_triangle = end;
        }
        out.print("</object>\n");
    }

    [[nodiscard]] const std::string& name_of(const PrintBody& body) const { return materials_[body.material].name; }

    std::span<const PrintBody> bodies_;
    std::span<const PrintMaterial> materials_;
    std::string name_;  // escaped
    ThreeMfOptions options_;
};

}  // namespace detail

/// Gives one object in millimetres, named by the scene's text, with its lowest corner at the origin. It has a welded
/// body for the plate, if Plate::separate was set, and one for each colour of the text. Each colour is a filament. A
/// bevel's colour, and that of a plate which is one solid with its text, lie on the surface only. An empty, malformed,
/// open or clockwise mesh is an error.
inline Result<> encode_3mf(const ByteSink& sink, const Scene& scene, const ThreeMfOptions& options = {}) {
    return detail::ThreeMfEncoder::encode(sink, scene, options);
}

}  // namespace glyphmesh

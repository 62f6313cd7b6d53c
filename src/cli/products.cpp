#include "products.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "../job/advice.hpp"
#include "bake.hpp"
#include "bake_advice.hpp"
#include "bake_characters.hpp"
#include "messages.hpp"
#include "output.hpp"

namespace cli {

namespace {

bool asks_for_colours(const job::Request& request) {
    return std::any_of(request.elements.begin(), request.elements.end(), [](const job::Settings& element) {
        return element.colours.text || element.colours.bevel || element.colours.plate || element.markup ||
               element.palette || (element.options.plate && element.options.plate->separate);
    });
}

}  // namespace

Products::Products(const Command& command) : command_(command) {
    for (const std::string& name : command.outputs) products_.push_back({name, output_format(name), command.request});
    if (products_.empty()) products_.push_back({"", job::Format::none, command.request});
    check_outputs_differ(command);
    const bool prints_plain = has([](job::Format format) { return format == job::Format::stl; }) &&
                              !has([](job::Format format) { return format == job::Format::three_mf; }) &&
                              !asks_for_colours(command.request);
    for (Product& product : products_) {
        job::Settings& own = product.request.holder(job::Recipient::whole);
        // A picture shows the print that it goes with.
        own.in_millimetres = product.format == job::Format::picture && has(job::counts_in_millimetres);
        if (product.format == job::Format::picture && prints_plain) product.format = job::Format::plain_picture;
        if (!holds_groups(product.format) && has(job::holds_groups)) own.glyph_nodes = own.part_materials = false;
        if (product.format == job::Format::baked) require(find_unbakeable(product.request));
        require(job::find_contradiction(product.request, product.format));
    }
}

bool Products::has(bool (*is_of_kind)(job::Format)) const {
    return std::any_of(products_.begin(), products_.end(),
                       [&](const Product& product) { return is_of_kind(product.format); });
}

std::optional<job::Problem> Products::lay_out(const std::vector<job::Content>& contents) {
    for (Product& product : products_) product.job.reset();
    for (Product& product : products_) {
        product.contents = contents;
        product.job = std::make_unique<job::Job>(mesher_, product.contents, product.request, product.format);
        if (auto problem = product.job->lay_out()) return problem;
    }
    return {};
}

std::vector<gm::PlacedGlyph> Products::glyphs_to_bake() {
    for (const Product& product : products_) {
        if (product.format == job::Format::baked) return characters_of(mesher_, *product.job).glyphs();
    }
    return {};
}

std::optional<job::Problem> Products::build() {
    for (Product& product : products_) {
        if (product.format == job::Format::baked) {
            product.baking_warnings = warn_of_baking(mesher_, *product.job);
            continue;
        }
        if (auto problem = product.job->build()) return problem;
        if (auto problem = product.job->check_drawn()) return problem;
    }
    return {};
}

void Products::print_warnings() const {
    std::map<std::pair<std::size_t, std::string>, std::set<const Product*>> idle_for;  // by element and setting
    for (const Product& product : products_) {
        if (!product.job) break;
        for (const job::Warning& warning : product.warnings()) {
            if (warning.is_idle) idle_for[{warning.element, warning.setting}].insert(&product);
        }
    }
    std::set<std::string> said;
    for (const Product& product : products_) {
        if (!product.job) return;
        for (const job::Warning& warning : product.warnings()) {
            if (warning.is_idle && idle_for[{warning.element, warning.setting}].size() < products_.size()) continue;
            if (said.insert(warning.message).second) warn(warning.message);
        }
    }
}

void Products::write() {
    if (command_.outputs.empty()) {
        const gm::Mesh& mesh = first().scene().mesh();
        return print(std::to_string(mesh.vertices.size()) + " vertices, " + std::to_string(mesh.indices.size() / 3) +
                     " triangles; add -o FILE to write them\n");
    }
    std::vector<Output> outputs;
    for (const Product& product : products_) {
        outputs.push_back({product.name, product.format, *product.job});
        if (product.format == job::Format::baked) outputs.back().baked = bake(mesher_, *product.job);
    }
    write_outputs(outputs, command_.view);
}

}  // namespace cli

#include "products.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "../job/advice.hpp"
#include "messages.hpp"
#include "output.hpp"

namespace cli {

Products::Products(const Settings& settings) : settings_(settings) {
    for (const std::string& name : settings.outputs) products_.push_back({name, output_format(name), settings});
    if (products_.empty()) products_.push_back({"", job::Format::none, settings});
    check_outputs_differ(settings);
    for (Product& product : products_) {
        job::Settings& own = product.settings;
        // A picture shows the print that it goes with.
        own.in_millimetres = product.format == job::Format::picture && has(job::counts_in_millimetres);
        if (!holds_groups(product.format) && has(job::holds_groups)) own.glyph_nodes = own.part_materials = false;
        require(job::find_contradiction(own, product.format));
    }
}

bool Products::has(bool (*is_of_kind)(job::Format)) const {
    return std::any_of(products_.begin(), products_.end(),
                       [&](const Product& product) { return is_of_kind(product.format); });
}

std::optional<job::Problem> Products::lay_out(const job::Source& source) {
    for (Product& product : products_) product.job.reset();
    for (Product& product : products_) {
        product.source = source;
        product.job = std::make_unique<job::Job>(mesher_, product.source, product.settings, product.format);
        if (auto problem = product.job->lay_out()) return problem;
    }
    return {};
}

std::optional<job::Problem> Products::build() {
    for (const Product& product : products_) {
        if (auto problem = product.job->build()) return problem;
        if (auto problem = product.job->check_drawn()) return problem;
    }
    return {};
}

void Products::print_warnings() const {
    const auto is_idle_for_all = [this](const std::string& setting) {
        const auto says_so = [&](const job::Warning& warning) { return warning.is_idle && warning.setting == setting; };
        return std::all_of(products_.begin(), products_.end(), [&](const Product& product) {
            return product.job && std::any_of(product.job->warnings().begin(), product.job->warnings().end(), says_so);
        });
    };
    std::set<std::string> said;
    for (const Product& product : products_) {
        if (!product.job) return;
        for (const job::Warning& warning : product.job->warnings()) {
            if (warning.is_idle && !is_idle_for_all(warning.setting)) continue;
            if (said.insert(warning.message).second) warn(warning.message);
        }
    }
}

void Products::write() const {
    if (settings_.outputs.empty()) {
        const gm::Mesh& mesh = first().scene().mesh();
        return print(std::to_string(mesh.vertices.size()) + " vertices, " + std::to_string(mesh.indices.size() / 3) +
                     " triangles; add -o FILE to write them\n");
    }
    std::vector<Output> outputs;
    for (const Product& product : products_) outputs.push_back({product.name, product.format, *product.job});
    write_outputs(outputs, settings_.view);
}

}  // namespace cli

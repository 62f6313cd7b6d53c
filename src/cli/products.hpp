// A job for each output, so that each file is what it would be alone.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "../job/job.hpp"
#include "settings.hpp"

namespace cli {

// With no output, there is one job, whose mesh is only counted.
class Products {
public:
    // Throws if the outputs' names are wrong, or the settings cannot go with one of them.
    explicit Products(const Settings& settings);

    [[nodiscard]] bool has(bool (*is_of_kind)(job::Format)) const;

    // Starts every job afresh.
    std::optional<job::Problem> lay_out(const job::Source& source);
    [[nodiscard]] const job::Job& first() const { return *products_.front().job; }
    // Without its tags.
    [[nodiscard]] const std::string& text() const { return products_.front().source.text; }

    std::optional<job::Problem> build();
    // Each once. A setting is said to have no effect only if it has none on any file.
    void print_warnings() const;
    void write() const;

private:
    struct Product {
        std::string name;
        job::Format format;
        job::Settings settings;
        job::Source source{};
        std::unique_ptr<job::Job> job{};  // borrows the two above
    };

    const Settings& settings_;
    gm::Mesher mesher_;
    std::list<Product> products_;
};

}  // namespace cli

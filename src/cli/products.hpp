// A job for each output, so that each file is what it would be alone.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../job/job.hpp"
#include "command.hpp"

namespace cli {

// With no output, there is one job, whose mesh is only counted.
class Products {
public:
    // Throws if the outputs' names are wrong, or the request cannot go with one of them.
    explicit Products(const Command& command);

    [[nodiscard]] bool has(bool (*is_of_kind)(job::Format)) const;

    // Starts every job afresh.
    std::optional<job::Problem> lay_out(const std::vector<job::Content>& contents);
    [[nodiscard]] const job::Job& first() const { return *products_.front().job; }
    // Of the first header, if there is one. They may lack a letter that a job's shaping builds from parts.
    std::vector<gm::PlacedGlyph> glyphs_to_bake();

    std::optional<job::Problem> build();
    // Each once. A setting is said to have no effect only if it has none on any file.
    void print_warnings() const;
    // A header is baked only now, so that its warnings are printed even if that fails.
    void write();

private:
    struct Product {
        std::string name;
        job::Format format;
        job::Request request;
        std::vector<job::Content> contents{};
        std::unique_ptr<job::Job> job{};  // borrows the two above
        std::optional<std::vector<job::Warning>> baking_warnings{};

        [[nodiscard]] const std::vector<job::Warning>& warnings() const {
            return baking_warnings ? *baking_warnings : job->warnings();
        }
    };

    const Command& command_;
    gm::Mesher mesher_;
    std::list<Product> products_;
};

}  // namespace cli

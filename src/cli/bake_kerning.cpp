#include "bake_kerning.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "messages.hpp"

namespace cli {

namespace {

// A font does not say which glyphs it kerns, so the time grows with the square of this. It has room for the 6,763
// ideographs of GB 2312, and for all of JIS X 0208.
constexpr std::size_t most_kerned_characters = 8192;

// 4 MiB of flash.
constexpr std::size_t most_pairs = std::size_t{1} << 20U;

// Indices of characters.
using Batch = std::vector<std::uint16_t>;

// The plain layout remembers one character for each remainder by 128, and reads the whole outline of any other. No two
// characters of a batch have the same remainder, so that trying a batch again and again reads hardly any outline.
std::vector<Batch> batches_to_try(std::span<const LoneCharacter> characters, const gm::Font& kerned_font) {
    std::vector<Batch> batches;
    std::array<std::size_t, 128> taken{};
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const LoneCharacter& lone = characters[index];
        if (lone.glyph.font != &kerned_font || lone.glyph.missing) continue;
        const std::size_t batch = taken[lone.character % taken.size()]++;
        if (batch == batches.size()) batches.emplace_back();
        batches[batch].push_back(static_cast<std::uint16_t>(index));
    }
    return batches;
}

void check_can_be_tried(const std::vector<Batch>& batches) {
    std::size_t count = 0;
    for (const Batch& batch : batches) count += batch.size();
    if (count <= most_kerned_characters) return;
    throw Failure(std::to_string(count) + " characters have too many pairs to search for kerning: the most is " +
                  std::to_string(most_kerned_characters) +
                  "; give --no-kerning, or make their font a --fallback, which is not kerned");
}

class PairSearch {
public:
    PairSearch(gm::Mesher& mesher, const job::Job& job, std::span<const LoneCharacter> characters)
        : mesher_(mesher), job_(job), characters_(characters), found_(characters.size()) {}

    // Lays out `one a one b one c ... one`, which has each of the batch on either side of `one`.
    void try_with(std::uint16_t one, const Batch& batch) {
        const auto index_at = [&](std::size_t place) { return place % 2 == 0 ? one : batch[place / 2]; };
        std::u32string text(2 * batch.size() + 1, U'\0');
        for (std::size_t place = 0; place < text.size(); ++place) text[place] = characters_[index_at(place)].character;

        // Two of one batch meet twice, and each keeps the pair that it starts.
        const bool is_own_batch = std::binary_search(batch.begin(), batch.end(), one);
        std::vector<float> advances(text.size());
        const job::PreparedElement& element = job_.element(0);
        const gm::Result<gm::TextMetrics> walked = mesher_.walk<gm::PlainLayout>(
            element.content().fonts.front(), text, spacing_in_steps(element),
            [&advances](const gm::PlacedGlyph& glyph) { advances[glyph.text_begin] = glyph.advance; });
        if (!walked) require(job_.explain(walked.error()));
        for (std::size_t place = 0; place + 1 < text.size(); place += is_own_batch ? 2 : 1) {
            keep(index_at(place), index_at(place + 1), advances[place]);
        }
    }

    std::vector<std::vector<BakedKerning>> take_sorted() {
        for (std::vector<BakedKerning>& pairs : found_) {
            std::sort(pairs.begin(), pairs.end(), [](BakedKerning a, BakedKerning b) { return a.right < b.right; });
        }
        return std::move(found_);
    }

private:
    void keep(std::uint16_t left, std::uint16_t right, float kerned_advance) {
        const float amount = std::round(kerned_advance) - std::round(characters_[left].glyph.advance);
        if (amount == 0) return;
        if (++pair_count_ > most_pairs) {
            throw Failure("the font kerns more than " + std::to_string(most_pairs) +
                          " pairs of these characters; bake fewer, or give --no-kerning");
        }
        found_[left].push_back({right, to_16_bits(amount, "the font's kerning")});
    }

    gm::Mesher& mesher_;
    const job::Job& job_;
    std::span<const LoneCharacter> characters_;
    std::vector<std::vector<BakedKerning>> found_;
    std::size_t pair_count_ = 0;
};

}  // namespace

std::vector<std::vector<BakedKerning>> kerning_between(gm::Mesher& mesher, const job::Job& job,
                                                       std::span<const LoneCharacter> characters) {
    PairSearch search(mesher, job, characters);
    const gm::Font& font = job.element(0).content().fonts.front();
    if (!job.element(0).options().layout.kerning || !font.has_feature("kern")) return search.take_sorted();

    const std::vector<Batch> batches = batches_to_try(characters, font);
    check_can_be_tried(batches);
    for (auto batch = batches.begin(); batch != batches.end(); ++batch) {
        for (auto other = batch; other != batches.end(); ++other) {
            for (const std::uint16_t one : *other) search.try_with(one, *batch);
        }
    }
    return search.take_sorted();
}

}  // namespace cli

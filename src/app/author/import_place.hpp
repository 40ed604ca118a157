#pragma once

#include "app/author/step_card.hpp"
#include "app/outcome.hpp"
#include "exercises/import.hpp"
#include "store/store.hpp"

namespace catur {

/// What Catur has understood of a teacher's file, before anything is made of it.
class ImportPlace : public Place {
public:
    static constexpr std::size_t most_shown = 24;

    /// What is previewed is kept in `store`, so that a restart finds it.
    ImportPlace(const command::PreviewImport& source, Store& store);
    static std::unique_ptr<ImportPlace> reopened(const Json& written, Store& store);

    const std::shared_ptr<Import>& import() const { return import_; }
    const std::filesystem::path& file() const { return file_; }
    /// The teacher's, or else the file's.
    std::string chosen_title() const { return title_.empty() ? import_->title() : title_; }
    void rename(std::string title) { title_ = std::move(title); }
    /// Of the first few, once the whole file has been read.
    const std::vector<StepCard>& cards() const { return cards_; }
    /// Each with its line: first what is left out, and then what is only remarked on.
    std::vector<Phrase> problems() const;
    Outcome read_again(const ImportOptions& options);

    Phrase title() const override { return Phrase::literal(chosen_title()); }
    void write(Json& written) const override;
    Outcome show() override;

private:
    ImportPlace(const command::PreviewImport& source, std::string key);

    std::shared_ptr<Import> import_;
    std::filesystem::path file_;
    std::string key_; ///< tells its text from that of a later preview
    std::string title_;
    std::vector<StepCard> cards_;
    bool is_reading_ = false;
};

} // namespace catur

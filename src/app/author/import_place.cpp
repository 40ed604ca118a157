#include "app/author/import_place.hpp"

#include "app/library/course.hpp"
#include "app/library/material.hpp"
#include "base/computer.hpp"
#include "base/lists.hpp"
#include "base/script_writer.hpp"
#include "base/text.hpp"
#include "classroom/lesson_script.hpp"

namespace catur {
namespace {

constexpr const char* preview_memo = "previewed-file";
/// A longer file is read again from where it lies.
constexpr std::size_t most_remembered_bytes = std::size_t{1024} * 1024;

class ReadingChore : public Chore {
public:
    explicit ReadingChore(const std::shared_ptr<Import>& import) : import_(import), name_(import->name()) {}

    Phrase words() const override {
        const auto import = import_.lock();
        return say("preview.reading").with("file", name_).with("count", import ? import->exercises() : 0);
    }
    float share() const override { return import_.expired() ? 1 : import_.lock()->share(); }
    bool advance() override { return !import_.expired() && import_.lock()->advance(); }

    Outcome finish(bool /*was_cancelled*/) override {
        if (import_.expired())
            return {};
        import_.lock()->stop();
        return Outcome::running({command::Refresh{}});
    }

private:
    std::weak_ptr<Import> import_; ///< there is nothing to read on for once the teacher has left
    std::string name_;
};

} // namespace

ImportPlace::ImportPlace(const command::PreviewImport& source, std::string key)
    : Place(Screen::import), import_(std::make_shared<Import>(source.name, source.text, source.options)),
      file_(source.file.empty() ? source.file : full_path(source.file)), key_(std::move(key)) {}

ImportPlace::ImportPlace(const command::PreviewImport& source, Store& store)
    : ImportPlace(source, digest(source.text)) {
    store.set_memo(preview_memo, source.text.size() <= most_remembered_bytes ? source.text : "");
}

std::unique_ptr<ImportPlace> ImportPlace::reopened(const Json& written, Store& store) {
    command::PreviewImport source{written.text("name"), store.memo(preview_memo).value_or(""), written.text("file"),
                                  options_from(written.texts("options"))};
    const std::string key = written.text("key");
    if (auto text = digest(source.text) != key ? read_pgn_file(source.file) : Phrase())
        source.text = std::move(*text);
    if (digest(source.text) != key)
        return nullptr;
    std::unique_ptr<ImportPlace> place(new ImportPlace(source, key));
    place->rename(written.text("title"));
    return place;
}

void ImportPlace::write(Json& written) const {
    written.text("name", import_->name()).text("file", file_.string()).text("key", key_).text("title", title_);
    written.texts("options", written_options(import_->options()));
}

std::vector<Phrase> ImportPlace::problems() const {
    std::vector<Phrase> all;
    for (const std::vector<Problem>* problems : {&import_->left_out(), &import_->remarks()})
        for (std::size_t at = 0; at < problems->size() && all.size() < most_notice_details; ++at)
            all.push_back(
                problem_words({file_.empty() ? import_->name() : file_.filename().string(), (*problems)[at]}));
    return all;
}

Outcome ImportPlace::read_again(const ImportOptions& options) {
    import_ = std::make_shared<Import>(import_->name(), import_->text(), options);
    cards_.clear();
    is_reading_ = false;
    return show();
}

Outcome ImportPlace::show() {
    Outcome outcome;
    if (!import_->is_done() && import_->advance()) {
        if (!std::exchange(is_reading_, true))
            outcome.chores.push_back(std::make_unique<ReadingChore>(import_));
        return outcome;
    }
    for (std::size_t at = cards_.size(); at < std::min(most_shown, import_->entries().size()); ++at) {
        const Section section = read_section(import_->entries()[at].row.script);
        const auto step = read_step(section);
        cards_.push_back(card_of(section, &*step));
        if (gives_answer_away(*step))
            cards_.back().warning = say("editing.gives-away");
    }
    return outcome;
}

} // namespace catur

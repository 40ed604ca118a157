#pragma once

#include "app/command.hpp"
#include "app/outcome.hpp"
#include "app/places/place.hpp"
#include "app/teach/desk.hpp"
#include "classroom/gradebook/class_tournament.hpp"
#include "print/class_papers.hpp"

#include <optional>
#include <string>
#include <vector>

namespace catur {

/// A class's tournament, on the teacher's screen or on the projector.
class TournamentPlace : public Place {
public:
    using View = command::ViewTournament::View;

    struct Entrant {
        Profile pupil;
        Phrase title;
        bool is_present = false;
    };
    struct Listed {
        std::string id;
        Phrase title;
    };

    TournamentPlace(Desk& desk, const Json& written);
    /// The same view, for the projector.
    std::unique_ptr<Place> projected() const;

    const std::optional<std::string>& school_class() const { return school_class_; }
    /// This term's, of that class.
    const std::vector<Listed>& listed() const { return listed_; }
    /// Null while a new one is to be started.
    const ClassTournament* tournament() const { return open_ ? &*open_ : nullptr; }
    /// The whole class, and whoever else has been in the tournament.
    const std::vector<Entrant>& entrants() const { return entrants_; }
    const Phrase& name_of(Player player) const { return names_[player]; }
    View view() const { return view_; }
    /// The one on show. There must be one.
    std::size_t round() const;
    /// How the round is headed, and who sits it out.
    Phrase round_title(std::size_t round) const;
    Phrase byes_of(std::size_t round) const;
    const PaperTable& standings() const { return standings_; }

    Outcome run(const TournamentCommand& command, Dice& dice);
    /// The round on show and the standings, to print.
    Outcome offer_paper(const Catalogue& catalogue) const;

    Phrase title() const override;
    bool is_presented() const override { return is_presented_; }
    void write(Json& written) const override;
    Outcome show() override;

private:
    Outcome start(Tournament::System system, Dice& dice);
    Outcome set_present(const command::SetPresent& wanted);
    Outcome pair();
    Outcome saved();
    void describe();

    Desk& desk_;
    std::optional<std::string> id_; ///< none for the latest, and empty for a new one
    View view_;
    std::optional<std::size_t> round_;
    bool is_presented_;
    std::optional<std::string> school_class_;
    std::vector<Listed> listed_;
    std::optional<ClassTournament> open_;
    /// Each touch on a name starts from this again, so that a second touch puts the games back as they were.
    std::optional<Tournament> before_roll_call_;
    std::vector<Entrant> entrants_;
    std::vector<Phrase> names_;
    PaperTable standings_;
};

/// "1–0", "½–½" or "0–1"; nothing for an open game.
Phrase result_words(Pairing::Result result);

} // namespace catur

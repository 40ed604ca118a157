#include "classroom/gradebook/class_tournament.hpp"

#include "base/lists.hpp"
#include "tournament/pairing.hpp"

namespace catur {

ClassTournament ClassTournament::begin(Store& store, const std::string& school_class, std::vector<Profile> pupils,
                                       Dice& dice) {
    ClassTournament begun{random_id(), school_class, Day::today()};
    dice.shuffle(pupils);
    for (const Profile& pupil : pupils)
        begun.enter(store, pupil);
    begun.state.is_present.assign(pupils.size(), 1);
    return begun;
}

ClassTournament ClassTournament::from(Store& store, const GradeItem& item) {
    ClassTournament read{item.id, item.school_class, item.day, Tournament::from(item.details)};
    read.pupils.resize(read.state.is_present.size());
    const GradeEntries entries = entries_in(store, item.id);
    for (const Profile& pupil : profiles_in(store))
        if (const Player player = entries.contains(pupil.id) ? entries.at(pupil.id).number("player") : -1;
            player >= 0 && player < read.state.players())
            read.pupils[player] = pupil;
    std::vector<char> is_present = read.state.is_present;
    for (Player player = 0; player < read.state.players(); ++player)
        if (read.pupils[player].id.empty())
            is_present[player] = 0;
    set_presence(read.state, is_present);
    return read;
}

void ClassTournament::save(Store& store) const {
    save_item(store, {id, GradeItem::Kind::tournament, school_class, day, "", state.written()});
}

std::optional<Player> ClassTournament::player_of(const std::string& pupil) const {
    const Profile* found = first_where(pupils, [&](const Profile& each) { return each.id == pupil; });
    return found != nullptr ? std::optional(static_cast<Player>(found - pupils.data())) : std::nullopt;
}

Player ClassTournament::enter(Store& store, const Profile& pupil) {
    const Player player = state.players();
    state.is_present.push_back(0);
    pupils.push_back(pupil);
    save_entry(store, pupil.id, id, Json().number("player", player));
    return player;
}

} // namespace catur

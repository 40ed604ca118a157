#pragma once

#include "app/library/library.hpp"
#include "app/paper/sheet_order.hpp"
#include "classroom/gradebook/question.hpp"

namespace catur {

/// What an order comes to.
struct SheetPlan {
    struct Candidate {
        int number = 0;
        std::size_t source = 0;
        PaperExercise exercise;
        std::string lesson_key;
        bool is_chosen = false;
    };

    Sheet sheet;
    std::vector<std::vector<QuestionRef>> questions; ///< of each version, for entering marks
    std::vector<Candidate> candidates;               ///< all that there is to choose from
    int in_collection = 0;                           ///< if the first source is one
    std::vector<Notice> notices;                     ///< about the sources' files
    Phrase fault;                                    ///< why there is nothing to print
};

/// Chooses a worksheet's exercises. It remembers the puzzles that it has solved, so a changed order is quick.
class SheetPlanner {
public:
    explicit SheetPlanner(Library& library) : library_(library) {}

    SheetPlan plan(const SheetOrder& order);

private:
    void add_source(const SheetOrder& order, std::size_t source, SheetPlan& plan);
    void add_puzzle(Step step, int number, std::size_t source, SheetPlan& plan);
    void add_collection(const SheetOrder& order, std::size_t source, SheetPlan& plan);

    Library& library_;
    std::map<std::string, std::vector<PaperExercise>> solved_;
};

} // namespace catur

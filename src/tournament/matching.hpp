#pragma once

#include <cstddef>
#include <vector>

namespace catur {

/// Vertices in pairs, along the edges of a graph. It is Edmonds' blossom algorithm.
class Matching {
public:
    using Graph = std::vector<std::vector<char>>; ///< whether each vertex may be paired with each other
    static constexpr int nobody = -1;

    /// Has as many pairs as the graph allows.
    explicit Matching(Graph graph);

    int mate(int vertex) const { return mates_[vertex]; }
    int unpaired() const;
    /// In a matching that leaves nobody out: pairs these two for good, if all the rest can then still be paired.
    bool settle(int a, int b);
    bool is_settled(int vertex) const { return is_settled_[vertex] != 0; }

private:
    class Search;

    Graph graph_;
    std::vector<int> mates_;
    std::vector<char> is_settled_;
};

} // namespace catur

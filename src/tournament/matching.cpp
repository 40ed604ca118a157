#include "tournament/matching.hpp"

#include "base/lists.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace catur {

/// Grows a tree of alternating paths from one unpaired vertex.
class Matching::Search {
public:
    Search(Matching& matching, int root)
        : matching_(matching), mates_(matching.mates_), root_(root), parents_(mates_.size(), nobody),
          bases_(mates_.size()), is_outer_(mates_.size()) {
        std::iota(bases_.begin(), bases_.end(), 0);
        reach(root);
    }

    /// True if it has paired the root.
    bool augment() {
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile
        for (std::size_t next = 0; next < queue_.size(); ++next)
            for (int to = 0; to < count_of(mates_); ++to)
                if (follow(queue_[next], to))
                    return true;
        return false;
    }

private:
    void reach(int vertex) {
        if (std::exchange(is_outer_[vertex], 1) == 0)
            queue_.push_back(vertex);
    }

    bool follow(int from, int to) {
        if (matching_.graph_[from][to] == 0 || matching_.is_settled(to) || bases_[from] == bases_[to] ||
            mates_[from] == to)
            return false;
        if (to == root_ || (mates_[to] != nobody && parents_[mates_[to]] != nobody)) {
            shrink(from, to);
        } else if (parents_[to] == nobody) {
            parents_[to] = from;
            if (mates_[to] == nobody) {
                flip(to);
                return true;
            }
            reach(mates_[to]);
        }
        return false;
    }

    void flip(int end) {
        while (end != nobody) {
            const int parent = parents_[end];
            mates_[end] = parent;
            end = std::exchange(mates_[parent], end);
        }
    }

    int common_base(int a, int b) const {
        std::vector<char> is_above_a(mates_.size());
        for (a = bases_[a]; mates_[a] != nobody; a = bases_[parents_[mates_[a]]])
            is_above_a[a] = 1;
        is_above_a[a] = 1;
        for (b = bases_[b]; is_above_a[b] == 0;)
            b = bases_[parents_[mates_[b]]];
        return b;
    }

    /// The edge has closed a ring of odd length, which from now on counts as one vertex.
    void shrink(int a, int b) {
        const int base = common_base(a, b);
        std::vector<char> is_in_ring(mates_.size());
        const auto climb = [&](int vertex, int child) {
            while (bases_[vertex] != base) {
                is_in_ring[bases_[vertex]] = is_in_ring[bases_[mates_[vertex]]] = 1;
                parents_[vertex] = child;
                child = mates_[vertex];
                vertex = parents_[child];
            }
        };
        climb(a, b);
        climb(b, a);
        for (int vertex = 0; vertex < count_of(mates_); ++vertex) {
            if (is_in_ring[bases_[vertex]] != 0) {
                bases_[vertex] = base;
                reach(vertex);
            }
        }
    }

    const Matching& matching_;
    std::vector<int>& mates_;
    int root_;
    std::vector<int> parents_;
    std::vector<int> bases_;
    std::vector<char> is_outer_;
    std::vector<int> queue_;
};

Matching::Matching(Graph graph)
    : graph_(std::move(graph)), mates_(graph_.size(), nobody), is_settled_(graph_.size()) {
    for (int vertex = 0; vertex < count_of(mates_); ++vertex)
        if (mates_[vertex] == nobody)
            Search(*this, vertex).augment();
}

int Matching::unpaired() const {
    return static_cast<int>(std::count(mates_.begin(), mates_.end(), nobody));
}

bool Matching::settle(int a, int b) {
    if (graph_[a][b] == 0 || is_settled(a) || is_settled(b))
        return false;
    is_settled_[a] = is_settled_[b] = 1;
    if (mates_[a] == b)
        return true;
    const int left_by_a = mates_[a];
    const int left_by_b = mates_[b];
    mates_[left_by_a] = mates_[left_by_b] = nobody;
    if (Search(*this, left_by_a).augment()) {
        mates_[a] = b;
        mates_[b] = a;
        return true;
    }
    mates_[left_by_a] = a;
    mates_[left_by_b] = b;
    is_settled_[a] = is_settled_[b] = 0;
    return false;
}

} // namespace catur

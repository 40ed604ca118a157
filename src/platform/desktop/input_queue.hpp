#pragma once

#include "ui/toolkit/event.hpp"

#include <vector>

struct GLFWwindow;

namespace catur {

/// Keeps GLFW's events in order, in the framebuffer's pixels. Dear ImGui's own GLFW backend keeps only the latest
/// state, and so loses quick taps and misplaces quick clicks.
class InputQueue {
public:
    /// Must be destroyed before `window`.
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue();

    /// Whether anything has happened since take(), a resize or an uncovering included.
    bool has_news() const { return needs_drawing_ || !events_.empty(); }
    std::vector<InputEvent> take();
    /// Queues the clipboard's text, if it has any.
    void paste();

private:
    static InputQueue& of(GLFWwindow* window);
    void on_move(double x, double y);

    GLFWwindow* window_;
    Point pointer_;
    std::vector<InputEvent> events_;
    bool needs_drawing_ = true;
};

} // namespace catur

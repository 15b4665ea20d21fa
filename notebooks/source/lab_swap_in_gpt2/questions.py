from actlib.teaching.questions import Choice, Question, Right, Wrong

QUESTIONS: dict[str, Question] = {
    "what_it_shows": Choice(
        title="Exercise: what did we learn?",
        prompt="Exact GELU barely changes the score. Every Leaky ReLU makes it many times worse. What does that show?",
        options=[
            Wrong(
                "Leaky ReLU trains worse than GELU.",
                "No model was trained with Leaky ReLU here. The weights were all fitted to another rule.",
            ),
            Right("These weights depend on the rule that they were trained with."),
            Wrong(
                "The activation does not matter.",
                "The two GELU forms scored almost alike, but the other swaps changed the score greatly.",
            ),
        ],
        hints=[
            "Which rule were these weights trained with?",
            "What would a fair comparison have to do for each rule?",
        ],
        solution="The weights were fitted to one rule, so a swap measures how far the new rule is from that one. To learn which trains better, train a model with each.",
    ),
}

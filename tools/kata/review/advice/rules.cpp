// The table of all that a review can say about working code. A rule's sentence may state only what
// its finder proves. Anything more must be put as a condition, such as "If it was for debugging".

#include "kata/review/advice/rules.h"

namespace kata {

// clang-format off
const std::vector<Rule>& rules() {
    static const std::vector<Rule> table = {
// These find code that can go wrong, or that makes a tick slow.
{"no return", Rule::advice, "-Wreturn-type",
 "The compiler found a way for this function to end without returning a value. Make every path "
 "end in a `return`."},
{"shared by copies", Rule::copying,
 R"(fieldDecl(hasType(hasCanonicalType(anyOf(pointerType(), hasDeclaration(namedDecl(hasName(
        "::std::shared_ptr")))))), hasParent(cxxRecordDecl(Game,
        unless(hasMethod(cxxConstructorDecl(isCopyConstructor(), unless(isImplicit()))))))))",
 "Copying a game copies this pointer, but not what it points to, so both games share that. A "
 "`std::vector` member would be copied whole."},
{"board by value", Rule::slow,
 R"(parmVarDecl(hasType(Vector), hasParent(typeLoc(hasParent(functionDecl(isDefinition(),
        returns(Number)))))))",
 "This helper takes a vector by value, so calling it copies the vector. If it only reads the "
 "vector, take a const reference (`const T&`), which needs no copy."},
{"board by value", Rule::slow,
 R"(cxxMemberCallExpr(callee(cxxMethodDecl(hasName("matrix"), returns(Board))), PerCell))",
 "`matrix()` returns a copy of the whole board each time this line runs. Inside the class, read "
 "the member itself."},
{"board by value", Rule::slow,
 R"(declStmt(has(varDecl(hasType(Board),
        hasInitializer(ignoringImplicit(cxxConstructExpr(argumentCountIs(1),
        hasArgument(0, expr(anyOf(Member, Variable)))))))), PerCell))",
 "This line copies the whole board each time it runs. One copy for each tick is enough. To only "
 "read the board, use a const reference."},
{"exceptions for edges", Rule::slow,
 R"(cxxTryStmt(PerCell, unless(has(cxxCatchStmt(hasDescendant(cxxThrowExpr())))),
        anyOf(hasDescendant(At),
        hasDescendant(cxxCatchStmt(has(varDecl(hasType(references(cxxRecordDecl(hasName(
        "out_of_range")))))))))))",
 "If this `try` is how you skip neighbors outside the board, it is slow, and it can hide a wrong "
 "index. Compare the row and column with the board's size instead."},
{"counted again", Rule::slow,
 R"(callExpr(Asked, expr().bind("first"), callee(decl().bind("own")), hasAncestor(decl(Outermost,
        hasDescendant(callExpr(Asked, callee(decl(equalsBoundNode("own"))),
        unless(equalsBoundNode("first"))))))))",
 "Several conditions call this function, and each call does the work again. If they are about the "
 "same cell, call it once and keep the result in a variable."},
{"growing history", Rule::advice,
 R"(cxxMemberCallExpr(callee(cxxMethodDecl(hasAnyName("push_back", "emplace_back"))), on(Member),
        hasArgument(0, hasType(Board)),
        hasAncestor(functionDecl(Tick,
        unless(hasDescendant(memberExpr(member(hasAnyName("erase", "clear", "pop_back",
        "pop_front", "resize")))))))))",
 "`tick()` adds a whole board to this member. If old boards are never removed, memory grows with "
 "each tick. The rules need only the latest board."},
{"pointer for each cell", Rule::slow,
 R"(callExpr(callee(functionDecl(hasAnyName("::std::make_shared", "::std::make_unique"))),
        hasAncestor(stmt(Loop, InLoop))))",
 "This line allocates memory inside two loops, which is slow. A cell is small, so a vector can "
 "hold the cell itself and needs no pointer to it."},
{"set, but every cell", Rule::slow,
 R"(cxxMemberCallExpr(on(expr(Member, hasType(Set))),
        callee(cxxMethodDecl(hasAnyName("count", "find", "contains"))), PerCell,
        hasAncestor(cxxMethodDecl(ofClass(hasMethod(cxxMethodDecl(Tick,
        hasAnyBody(stmt(has(forStmt(hasDescendant(forStmt()))),
        unless(hasDescendant(cxxForRangeStmt())),
        unless(hasDescendant(memberExpr(member(hasName("begin"))))))))))))))",
 "`tick()` loops over rows and columns, and this line searches a set. A set saves time only if "
 "you visit just the live cells and their neighbors. Loop over the set, or use a grid."},
{"linear search", Rule::slow,
 R"(callExpr(callee(functionDecl(hasAnyName("::std::find", "::std::count", "::std::find_if"))),
        hasArgument(0, hasDescendant(expr(Member, hasType(Vector)))),
        unless(hasArgument(0, hasDescendant(Element))), PerCell))",
 "This line searches a vector one element at a time. If the vector lists the live cells, that "
 "gets slow as the board fills. A grid or a `std::set` finds a cell much faster."},
{"print", Rule::slow,
 R"(expr(Print, Unconditional, hasAncestor(Running)))",
 "This line prints from inside the game. If it was for debugging, remove it. A caller who wants "
 "to see the board can use `matrix()`."},
{"print", Rule::slow,
 R"(callExpr(hasAncestor(Tick), Unconditional,
        callee(functionDecl(hasAnyBody(hasDescendant(expr(Print, Unconditional)))))))",
 "Here `tick()` calls a function that prints. If that was for debugging, remove the call. A "
 "caller who wants to see the board can use `matrix()`."},
{"shared variable", Rule::advice,
 R"(varDecl(Shared, unless(Offsets), anyOf(hasType(Vector), hasType(Number), hasType(arrayType()),
        hasType(pointerType())), unless(hasThreadStorageDuration())))",
 "All games share this one variable, and any of them can change it. Make it a local variable, a "
 "member or a constant, so that games cannot disturb each other."},
{"manual memory", Rule::advice,
 R"(expr(anyOf(cxxNewExpr(unless(hasAnyPlacementArg(anything()))),
        callExpr(callee(functionDecl(hasAnyName("malloc", "calloc"))))),
        unless(hasParent(expr(anyOf(cxxConstructExpr(), cxxMemberCallExpr()))))))",
 "This line allocates memory by hand, so you must also copy and free it by hand. A `std::vector` "
 "does both for you."},

// These find code whose structure is hard to follow.
{"twin functions", Rule::advice, twin_functions,
 "This function is nearly the same as {}(), so a fix must be made in both. Turn the difference "
 "into a parameter, and keep one function."},
{"eight tests", Rule::advice,
 R"(expr(Beside, anyOf(hasAncestor(ifStmt(unless(hasDescendant(Loop)))),
        hasAncestor(conditionalOperator()), hasAncestor(binaryOperator(hasOperatorName("&&")))),
        unless(hasAncestor(expr(Beside)))))",
 "From here on, many similar tests each look at one neighbor, so a slip is hard to see. Try two "
 "small loops over the offsets -1, 0 and 1, with one check for the edges.", 7},
{"eight tests", Rule::advice,
 R"(stmt(Counting, hasAncestor(ifStmt(unless(hasDescendant(Loop))))))",
 "From here on, many separate `if`s each add to a count, so a slip is hard to see. To count "
 "neighbors, try two small loops over the offsets -1, 0 and 1.", 8},
{"idle class", Rule::advice,
 R"(cxxRecordDecl(unless(Game), isDefinition(), hasMethod(Named),
        has(fieldDecl(unless(hasType(Vector)))), unless(hasMethod(cxxMethodDecl(Named,
        unless(hasAnyBody(stmt(unless(hasDescendant(Work))))))))))",
 "The methods of this class only store and return values. A plain value, a struct or an enum "
 "would do the same with less code."},
{"idle class", Rule::advice,
 R"(cxxRecordDecl(hasMethod(allOf(isPure(), CellHelper)), unless(has(fieldDecl()))))",
 "This abstract class makes a reader look through several classes to follow one call. A plain "
 "function would be easier to read."},
{"marker values", Rule::advice,
 R"(binaryOperator(hasAnyOperatorName("=", "+=", "|="), hasLHS(expr(Element, hasType(Number))),
        InLoop,
        hasRHS(anyOf(Marker,
        ignoringParenImpCasts(conditionalOperator(anyOf(hasTrueExpression(Marker),
        hasFalseExpression(Marker))))))))",
 "This line stores a number other than 0 or 1, and a reader must guess what it means. Give it a "
 "name. If it marks a changing cell, write the new cells into a second board, and you will not "
 "need this number."},
{"counter as member", Rule::advice,
 R"(forStmt(hasLoopInit(binaryOperator(hasOperatorName("="), hasLHS(Member)))))",
 "This loop's counter is a member, so any other method can change it. Declare it in the loop, and "
 "pass it to helpers as a parameter."},
{"long function", Rule::advice,
 R"(stmt(OffsetLoop, hasAncestor(OffsetLoop), unless(hasDescendant(Loop)),
        hasDescendant(Counting), hasAncestor(Tick)))",
 "`tick()` has counting loops like these more than once, so a fix must be made in each. One "
 "helper, such as `live_neighbors(row, column)`, could replace them.", 2},
{"long function", Rule::advice,
 R"(stmt(Loop, hasAncestor(stmt(Loop, hasAncestor(stmt(Loop, InLoop)))),
        unless(hasAncestor(lambdaExpr()))))",
 "Four loops are nested here, which is hard to follow. Move the inner two into a function with a "
 "name, such as `live_neighbors(row, column)`."},
{"long function", Rule::advice,
 R"(stmt(Block, hasAncestor(stmt(Block, hasAncestor(stmt(Block, hasAncestor(stmt(Block,
        hasAncestor(Block)))))))))",
 "Five blocks are nested here, which is hard to follow. Join conditions with `&&`, skip ahead "
 "with `continue`, or move the inner part into a function."},
{"dense line", Rule::advice, dense_lines,
 "This one line does a great deal. Give each step its own line, and name its result."},
{"member never read", Rule::advice,
 R"(fieldDecl(decl().bind("own"), hasParent(cxxRecordDecl(Game, unless(hasMethod(Elsewhere)))),
        unless(hasAncestor(translationUnitDecl(has(decl(Outermost,
        hasDescendant(memberExpr(OwnMember, unless(hasAncestor(SetsOwn)))))))))))",
 "The solution never reads this member. You can remove it, with the code that sets it."},
{"rules as cases", Rule::advice,
 R"(binaryOperator(isComparisonOperator(),
        hasLHS(anyOf(Variable, ignoringParenImpCasts(callExpr(callee(functionDecl(CellHelper,
        unless(isInStdNamespace()))))))), hasRHS(anyOf(Two, Three)),
        hasAncestor(ifStmt(unless(hasDescendant(Loop)))), unless(hasAncestor(Constructor))))",
 "The code compares a number with 2 or 3 many times. The rules need only one condition: a cell "
 "lives if it has three live neighbors, or if it is alive and has two.", 5},
{"rules as cases", Rule::advice,
 R"(caseStmt(hasAncestor(Running),
        hasAncestor(switchStmt(unless(hasDescendant(expr(anyOf(MinusOne, Step))))))))",
 "If these cases are numbers of neighbors, only 2 and 3 need their own. A `default` can cover all "
 "the others.", 7},
{"vector for each cell", Rule::slow,
 R"(declStmt(has(varDecl(hasType(Vector), hasLocalStorage(), Offsets)), PerCell))",
 "This table of offsets is built again each time the line runs. A `static constexpr` array is "
 "built only once."},
{"vector for each cell", Rule::slow,
 R"(declStmt(has(varDecl(hasType(Vector), unless(hasType(Board)), hasLocalStorage(),
        unless(isImplicit()))), PerCell, unless(hasParent(cxxForRangeStmt()))))",
 "This line makes a new vector each time it runs, and that takes far longer than counting. If it "
 "holds the neighbors, add them up as you visit them instead."},
{"while as for", Rule::advice,
 R"(whileStmt(hasCondition(binaryOperator(hasAnyOperatorName("<", "<="),
        hasLHS(ignoringParenImpCasts(declRefExpr(to(varDecl().bind("own"))))))),
        hasBody(has(expr(anyOf(unaryOperator(hasOperatorName("++"), hasUnaryOperand(Own)),
        binaryOperator(hasOperatorName("="), hasLHS(Own), hasRHS(Step)),
        binaryOperator(hasOperatorName("+="), hasLHS(Own), hasRHS(One))))))))",
 "This `while` loop steps a counter, and such a step is easy to forget. A `for` loop keeps the "
 "start, the test and the step on one line."},
{"public data", Rule::advice,
 R"(fieldDecl(isPublic(), hasParent(Game), unless(hasType(isConstQualified()))))",
 "This member is public, so any code can change it. Make it private, so that only the class can."},
{"writable matrix", Rule::advice,
 R"(cxxMethodDecl(hasName("matrix"), isPublic(), returns(Writable)))",
 "`matrix()` returns a reference that is not const, so a caller can change the board through it. "
 "Return a const reference, and mark the method `const`."},

// These find code that is not written in the usual way for C++.
{"macro", Rule::advice, "^#[ \t]*define[ \t]+[a-z0-9_]+\\(",
 "A macro hides code from the reader, and replaces its name in all the code that follows. Write "
 "the code out, or make it a small function."},
{"no guard", Rule::advice, unguarded_classes,
 "This header has no include guard, so a file that includes it twice will not compile. Put "
 "`#pragma once` on its first line."},
{"bits/stdc++.h", Rule::advice, "^#[ \t]*include[ \t]*[<\"]bits/stdc",
 "`<bits/stdc++.h>` is not standard C++, and it slows the build by including every header. "
 "Include only what you use, such as `<vector>`."},
{"using namespace", Rule::advice,
 R"(usingDirectiveDecl(InHeader, unless(isImplicit()), unless(hasAncestor(functionDecl()))))",
 "`using namespace` in a header affects every file that includes it, and can make names clash. "
 "Write the full names here, such as `std::vector`."},
{"not inline", Rule::advice,
 R"(functionDecl(InHeader, isDefinition(), unless(anyOf(isInline(), isImplicit(), isConstexpr(),
        isStaticStorageClass(), isDefaulted(), isDeleted(),
        hasAncestor(cxxRecordDecl()), hasAncestor(functionTemplateDecl()),
        hasAncestor(namespaceDecl(isAnonymous())),
        cxxMethodDecl(ofClass(anyOf(isTemplateInstantiation(),
        hasParent(classTemplateDecl()))))))))",
 "This function is defined in a header without `inline`, so two files that include the header "
 "cannot be linked together. Mark it `inline`, or move it to the .cpp file."},
{"signed and unsigned", Rule::advice, "-Wsign-compare",
 "This line compares a signed number with an unsigned one. A negative number, such as an index of "
 "-1, would count as huge. Convert the size to `int` first."},
{"variable-length array", Rule::advice, "-Wvla",
 "Standard C++ has no arrays whose size is known only at run time, and a large one can crash the "
 "program. Use a `std::vector`."},
// This pattern leaves out an include guard that has a value, as in GAME_OF_LIFE_H 1.
{"macro", Rule::advice,
 "^#[ \t]*define[ \t]+([a-z0-9_]*([a-z0-9][a-z]|[a-z0-9]_[a-gi-z])|[a-z])[ \t]+[-(0-9a-z]",
 "A macro has no type, and replaces its name in all the code that follows. A `constexpr` constant "
 "or a type alias is safer."},
{"goto", Rule::advice, "gotoStmt()",
 "A `goto` makes the reader follow jumps. Try `continue`, `break`, or a helper that returns "
 "early."},
{"writable argument", Rule::advice,
 R"(parmVarDecl(hasType(Writable), hasType(references(Board)), hasAncestor(Constructor)))",
 "This constructor takes a reference that is not const, so a caller must wonder whether it "
 "changes their board. Take a const reference."},
{"not const", Rule::advice,
 R"(cxxMethodDecl(hasName("matrix"), isDefinition(), unless(isConst()), unless(returns(Writable)),
        unless(hasDescendant(Change)),
        unless(ofClass(hasMethod(cxxMethodDecl(hasName("matrix"), isConst()))))))",
 "`matrix()` changes nothing, so mark it `const`. It can then be called on a const game too."},
{"chained conditionals", Rule::advice,
 R"(conditionalOperator(hasFalseExpression(ignoringParenImpCasts(conditionalOperator(
        hasFalseExpression(ignoringParenImpCasts(conditionalOperator())))))))",
 "This chain of `?:` is hard to read. Give the conditions names, or use `if` statements."},
{"unused", Rule::advice, "-Wunused",
 "The compiler warns: {}. Did you mean to use it? If not, remove it."},
{"code in a comment", Rule::advice, "^//[ \t]*((std::)?(cout|cerr) *<<|printf *\\().*;$",
 "This code is commented out, so a reader must wonder whether it matters. Remove it."},
{"unused include", Rule::advice, unused_iostream,
 "The solution does not read input or print, so it should not need `<iostream>`."},
{"true or false", Rule::advice,
 R"(ifStmt(hasThen(anyOf(returnStmt(has(cxxBoolLiteral())),
        compoundStmt(statementCountIs(1), has(returnStmt(has(cxxBoolLiteral())))))),
        hasElse(anyOf(returnStmt(has(cxxBoolLiteral())),
        compoundStmt(statementCountIs(1), has(returnStmt(has(cxxBoolLiteral()))))))))",
 "The condition is already true or false, so one `return` can replace this `if` and `else`."},
{"not const", Rule::polish,
 R"(cxxMethodDecl(CellHelper, ofClass(Game), isDefinition(), unless(isConst()),
        unless(isStaticStorageClass()), hasDescendant(cxxThisExpr()),
        unless(hasDescendant(Change))))",
 "This helper changes nothing, so mark it `const`. The compiler then checks that it never does."},
{"needless copy", Rule::advice,
 R"(cxxConstructorDecl(Constructor,
        anyOf(hasAnyConstructorInitializer(withInitializer(ignoringImplicit(cxxConstructExpr(
        hasArgument(0, declRefExpr(to(parmVarDecl(hasType(Board))))))))),
        hasDescendant(cxxOperatorCallExpr(hasOverloadedOperatorName("="), hasArgument(0, Member),
        hasArgument(1, declRefExpr(to(parmVarDecl(hasType(Board))))))))))",
 "The board is copied into this parameter, and then again into the member. Take a const "
 "reference, or pass the parameter on with `std::move`."},
{"needless copy", Rule::polish,
 R"(cxxOperatorCallExpr(hasOverloadedOperatorName("="), hasArgument(0, Member),
        hasArgument(1, LocalCells), hasParent(compoundStmt(hasParent(Tick)))))",
 "This line copies every cell. If you no longer need the local variable, `std::move` or `swap` "
 "hands its cells over without a copy."},
{"short name", Rule::polish,
 R"(fieldDecl(hasType(Board), matchesName("::[a-z]$")))",
 "A name of one letter does not say what this member holds. Try `board` or `cells`."},
{"empty destructor", Rule::polish,
 R"(cxxDestructorDecl(hasParent(Game), unless(isDefaulted()), unless(isVirtual()),
        hasBody(compoundStmt(statementCountIs(0)))))",
 "This destructor is empty, so you can remove it. The compiler writes one for you."},
{"public helper", Rule::polish,
 R"(cxxMethodDecl(CellHelper, isPublic(), hasParent(Game), matchesName("[Nn]eighb|[Cc]ount")))",
 "This helper is public. If only the class needs it, make it private."},
{"not explicit", Rule::polish,
 R"(cxxConstructorDecl(hasParent(Game), parameterCountIs(1),
        hasParameter(0, anyOf(hasType(Board), hasType(references(Board)))),
        unless(isExplicit())))",
 "Mark this constructor `explicit`, so that a board cannot turn into a game by accident."},
{"no alias", Rule::polish, "^[^/]*vector< *(std::)?vector<",
 "This long type is written out several times. An alias, such as `using Board = ...`, is shorter "
 "and says what the type is for.", 5},
{"C-style cast", Rule::polish, "cStyleCastExpr(hasDestinationType(Number))",
 "A C-style cast converts almost anything, even by mistake. `static_cast` is easier to see, and "
 "the compiler checks it."},
{"warning", Rule::advice, "-W", "The compiler warns: {}."},

// Praise is given only for what most solutions lack. The rarest comes first.
{"checks its input", Rule::praise,
 R"(ifStmt(Rejects, hasCondition(binaryOperator(hasOperatorName("!="), hasEitherOperand(
        ignoringParenCasts(cxxMemberCallExpr(callee(cxxMethodDecl(hasName("size")))))),
        unless(hasEitherOperand(ignoringParenCasts(integerLiteral())))))))",
 "The constructor checks the length of each row, and throws an exception if one is wrong"},
{"checks its input", Rule::praise,
 R"(ifStmt(Rejects, hasCondition(allOf(has(binaryOperator(hasAnyOperatorName("!=", "<"),
        hasRHS(Zero))), has(binaryOperator(hasAnyOperatorName("!=", ">"), hasRHS(One)))))))",
 "The constructor throws an exception if it finds a value other than 0 or 1"},
{"rules apart", Rule::praise,
 R"(functionDecl(CellHelper, hasDescendant(expr(Comparison, has(Two))),
        hasDescendant(expr(Comparison, has(Three))), unless(cxxMethodDecl(isVirtual())),
        unless(hasDescendant(stmt(anyOf(Loop, cxxThisExpr(), Element, callExpr()))))))",
 "The test for two or three neighbors has its own function, apart from the board"},
{"constant offsets", Rule::praise, "varDecl(Offsets, isConstexpr())",
 "The offsets -1, 0 and 1 are in a `constexpr` table, where they are easy to check"},
{"moved into place", Rule::praise,
 R"(cxxOperatorCallExpr(hasOverloadedOperatorName("="), hasArgument(0, Member),
        hasArgument(1, callExpr(callee(functionDecl(hasName("::std::move"))),
        hasArgument(0, LocalCells))), hasParent(compoundStmt(hasParent(Tick)))))",
 "`tick()` stores its result with `std::move`, which saves a copy"},

// These tell which approach a solution takes. The first that fits is named.
{"live-set", Rule::approach,
 R"(fieldDecl(hasType(Set),
        hasParent(cxxRecordDecl(Game, unless(has(fieldDecl(hasType(Vector))))))))"},
{"bit-parallel", Rule::approach,
 R"(binaryOperation(hasAnyOperatorName("^", "^="), unless(hasRHS(One)),
        anyOf(hasType(hasCanonicalType(asString("unsigned long"))),
        hasType(hasCanonicalType(asString("unsigned long long")))),
        unless(hasAncestor(cxxMethodDecl(ofClass(matchesName("[Hh]ash")))))))", "", 2},
{"row-sums", Rule::approach,
 R"(stmt(Loop, unless(hasDescendant(Loop)),
        hasDescendant(binaryOperator(hasOperatorName("-="), hasLHS(Variable),
        hasRHS(ignoringParenImpCasts(Beside)))),
        hasDescendant(binaryOperator(hasOperatorName("+="), hasLHS(Variable),
        hasRHS(ignoringParenImpCasts(Beside))))))"},
{"padded-border", Rule::approach,
 R"(binaryOperator(hasOperatorName("+"), hasRHS(Two),
        hasAncestor(expr(anyOf(cxxConstructExpr(hasType(Board)),
        cxxMemberCallExpr(on(hasType(Board)),
        callee(cxxMethodDecl(hasAnyName("assign", "resize")))))))))", "", 2},
{"neighbor-loop", Rule::approach, "stmt(OffsetLoop, hasDescendant(Counting))"},
{"neighbor-loop", Rule::approach,
 R"(stmt(Loop, InLoop, hasDescendant(Counting),
        anyOf(hasAncestor(CellHelper),
        hasAncestor(stmt(Loop, hasAncestor(stmt(Loop, InLoop)))))))"},
{"neighbor-loop", Rule::approach, "varDecl(Offsets)"},
    };
    return table;
}
// clang-format on

}  // namespace kata

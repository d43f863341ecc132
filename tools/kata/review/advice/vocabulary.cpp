// Short names for the clang-query matchers that several rules share.

#include "kata/review/advice/rules.h"

namespace kata {

// These names need explaining:
//
// - CellHelper is a function that takes and returns numbers, as a neighbor count does.
// - PerCell is code that probably runs for each cell: in a CellHelper, or two loops into tick().
// - Marker is a number other than 0 and 1.
// - Beside reads the cell that is one step away, as in row[column + 1].
// - Change is anything that might change the game. It matches too much on purpose, since the advice
//   to add const is given only where there is none.
// - Own is the variable or member that a rule has bound as "own".
// - Elsewhere is a method whose body is in another file.
// - Asked is a call of a neighbor count inside a comparison.
// - LocalCells is a local vector or set that is not const, and so can be moved from.
// - Rejects is an `if` in a loop of the constructor, which throws to the caller.
const char* const matcher_vocabulary = R"~(
let Vector qualType(hasUnqualifiedDesugaredType(recordType(hasDeclaration(
    classTemplateSpecializationDecl(hasName("::std::vector"))))))
let Board qualType(hasUnqualifiedDesugaredType(recordType(hasDeclaration(
    classTemplateSpecializationDecl(hasName("::std::vector"),
    hasTemplateArgument(0, refersToType(Vector)))))))
let Set qualType(hasUnqualifiedDesugaredType(recordType(hasDeclaration(namedDecl(hasAnyName(
    "::std::set", "::std::unordered_set"))))))
let Number qualType(hasCanonicalType(isInteger()))
let Writable qualType(hasCanonicalType(lValueReferenceType(pointee(unless(isConstQualified(
    ))))))
let Game cxxRecordDecl(hasName("GameOfLife"))
let Constructor cxxConstructorDecl(ofClass(Game), isDefinition(), unless(isImplicit()),
    unless(isCopyConstructor()), unless(isMoveConstructor()))
let Tick functionDecl(hasName("tick"))
let Loop stmt(anyOf(forStmt(), whileStmt(), doStmt(), cxxForRangeStmt()))
let InLoop stmt(hasAncestor(Loop))
let CellHelper functionDecl(returns(Number), hasAnyParameter(hasType(Number)))
let Running functionDecl(anyOf(Tick, CellHelper))
let PerCell stmt(anyOf(allOf(hasAncestor(stmt(Loop, InLoop)), hasAncestor(Tick)),
    hasAncestor(CellHelper)))
let Zero expr(ignoringParenImpCasts(integerLiteral(equals(0))))
let One expr(ignoringParenImpCasts(integerLiteral(equals(1))))
let Two expr(ignoringParenImpCasts(integerLiteral(equals(2))))
let Three expr(ignoringParenImpCasts(integerLiteral(equals(3))))
let MinusOne expr(unaryOperator(hasOperatorName("-"), hasUnaryOperand(One)))
let Marker expr(ignoringParenImpCasts(anyOf(integerLiteral(unless(anyOf(equals(0), equals(1)))),
    unaryOperator(hasOperatorName("-"), hasUnaryOperand(integerLiteral())))))
let Step expr(ignoringParenImpCasts(binaryOperator(hasAnyOperatorName("+", "-"), hasRHS(One))))
let At expr(cxxMemberCallExpr(callee(cxxMethodDecl(hasName("at"), ofClass(isInStdNamespace())))))
let Element expr(anyOf(arraySubscriptExpr(), cxxOperatorCallExpr(hasOverloadedOperatorName("[]")),
    At))
let Beside expr(anyOf(arraySubscriptExpr(hasIndex(Step)), callExpr(Element, hasAnyArgument(Step)),
    callExpr(callee(functionDecl(CellHelper, unless(isInStdNamespace()))),
    hasAnyArgument(Step))))
let Member expr(ignoringParenImpCasts(memberExpr(member(fieldDecl()),
    hasObjectExpression(ignoringParenImpCasts(cxxThisExpr())))))
let Variable expr(ignoringParenImpCasts(declRefExpr(to(varDecl(hasLocalStorage())))))
let Print expr(anyOf(declRefExpr(to(varDecl(hasAnyName("::std::cout", "::std::cerr",
    "::std::clog")))), callExpr(callee(functionDecl(hasAnyName("printf", "fprintf", "puts",
    "putchar"))))))
let Unconditional stmt(unless(hasAncestor(ifStmt(unless(hasAncestor(Loop))))),
    unless(hasAncestor(cxxCatchStmt())))
let Looking cxxMethodDecl(anyOf(isConst(), hasAnyName("operator[]", "at", "front", "back")))
let Change stmt(anyOf(binaryOperation(isAssignmentOperator(),
    hasLHS(unless(ignoringParenImpCasts(declRefExpr(to(varDecl(hasLocalStorage(),
    unless(hasType(referenceType()))))))))),
    unaryOperator(hasAnyOperatorName("++", "--"), hasUnaryOperand(unless(Variable))),
    unaryOperator(hasOperatorName("&")),
    cxxMemberCallExpr(callee(cxxMethodDecl(unless(Looking), unless(hasAnyName("begin", "end"))))),
    callExpr(callee(functionDecl(hasAnyParameter(anyOf(hasType(Writable),
    hasType(pointerType())))))),
    callExpr(hasAnyArgument(ignoringImplicit(cxxMemberCallExpr(callee(cxxMethodDecl(hasAnyName(
    "begin", "end"))))))), lambdaExpr(),
    declStmt(has(varDecl(hasType(Writable), unless(isImplicit()))))))
let OffsetLoop stmt(anyOf(forStmt(hasLoopInit(hasDescendant(expr(anyOf(MinusOne,
    binaryOperator(hasOperatorName("-"), hasRHS(One))))))),
    cxxForRangeStmt(hasRangeInit(hasDescendant(expr(anyOf(MinusOne,
    binaryOperator(hasOperatorName("-"), hasRHS(One)))))))))
let Offsets varDecl(unless(isImplicit()),
    hasInitializer(expr(hasDescendant(MinusOne), hasDescendant(Zero),
    anyOf(initListExpr(), hasDescendant(initListExpr())),
    unless(hasDescendant(expr(anyOf(declRefExpr(), Two, Three)))))))
let Counting stmt(anyOf(unaryOperator(hasOperatorName("++"), hasUnaryOperand(Variable),
    unless(hasParent(forStmt()))), binaryOperator(hasOperatorName("+="), hasLHS(Variable))))
let Block stmt(anyOf(Loop, ifStmt(unless(hasParent(ifStmt())))))
let Named cxxMethodDecl(unless(isImplicit()), matchesName("::[A-Za-z_0-9]+$"),
    unless(cxxConstructorDecl()), unless(isVirtual()))
let Work stmt(anyOf(Block, callExpr(), binaryOperator(unless(hasOperatorName("=")))))
let InHeader decl(isExpansionInFileMatching("[.]h[hp]*$"))
let Own expr(declRefExpr(to(varDecl(equalsBoundNode("own")))))
let OwnMember expr(ignoringParenImpCasts(memberExpr(member(equalsBoundNode("own")))))
let SetsOwn expr(hasParent(stmt(anyOf(compoundStmt(), ifStmt(), Loop))),
    anyOf(unaryOperator(hasAnyOperatorName("++", "--"), hasUnaryOperand(OwnMember)),
    binaryOperation(isAssignmentOperator(), hasLHS(OwnMember))))
let Elsewhere cxxMethodDecl(unless(anyOf(isDefaulted(), isDeleted(), hasAnyBody(anything()))))
let Outermost decl(hasParent(translationUnitDecl()), unless(isExpansionInSystemHeader()))
let Comparison expr(binaryOperator(isComparisonOperator()))
let Asked callExpr(hasParent(Comparison),
    unless(hasAnyArgument(unless(anyOf(Variable, Member)))), callee(functionDecl(CellHelper,
    anyOf(hasAnyBody(hasDescendant(stmt(Loop, InLoop))), matchesName("[Nn]eighbou?rs$")))))
let Shared varDecl(hasGlobalStorage(), isDefinition(), unless(isImplicit()),
    unless(isConstexpr()), unless(hasType(isConstQualified())),
    unless(hasType(referenceType())))
let LocalCells declRefExpr(to(varDecl(anyOf(hasType(Vector), hasType(Set)), hasLocalStorage(),
    unless(hasType(isConstQualified())))))
let Rejects ifStmt(InLoop, hasAncestor(Constructor), unless(hasAncestor(cxxTryStmt())),
    hasThen(stmt(anyOf(cxxThrowExpr(), hasDescendant(cxxThrowExpr())))))
)~";

}  // namespace kata

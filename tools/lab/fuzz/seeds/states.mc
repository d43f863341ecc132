[M2] (life)
#R LifeHistory:T30,20
1 1 2 0 6
1 3 0 4 5
2 1 2 0 1
3 0 3 3 0

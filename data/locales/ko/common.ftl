ok = 확인
cancel = 취소
done = 완료
close = 닫기
back = 뒤로
home = 홈
on = 켬
off = 끔
paste = 붙여넣기
dismiss = 알림 닫기
one-moment = 잠시만요
red = 빨강
green = 초록
blue = 파랑
yellow = 노랑

moves = { $count }턴
moves-to-spare = { $count }턴 남김
shots = { $count }발
points = { $count }점
days = { $count }일
per-cent = { $share }%
no-value = –
day-and-month =
    { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    } { $day }일

score = 점수
best = 최고 기록
best-assisted = 최고(도움)
fewest = 최소 턴
streak = 연속 기록
no-score = 아직 기록 없음
new-board = 새 보드: 아직 기록 없음
skipped = 건너뜀
assisted-score = 도움 사용: { $score }
score-assisted = { $score } (도움 사용)
best-score = 최고: { $score }
best-scores = 최고: { $score } • 도움 사용: { $assisted }
score-unaided = 도움 없이 { $score }

stars = 별
stars-of-three = 별 3개 중 { $count }개
two-stars = 별 2개
three-stars = 별 3개
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }

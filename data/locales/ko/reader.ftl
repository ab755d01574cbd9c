reader-board = 보드. { $rows }행, { $columns }열.
reader-place = { $row }행 { $column }열
reader-value = { $name }: { $value }
reader-hinted = 힌트 위치
reader-hint-at = 힌트: { $places }.
reader-undone = 물렀어요.
reader-moves-left = 남은 턴: { $count }.
reader-scroll-up = 위로 스크롤
reader-scroll-down = 아래로 스크롤

reader-blast-how = 묶음에 속한 큐브나 아이템을 고르세요.
reader-blast-group = { $count }개 묶음
reader-blast-makes-rocket = 로켓 생성
reader-blast-makes-tnt = TNT 생성
reader-blast-makes-prism = 프리즘 생성
reader-blast-combo = 다른 아이템 옆
reader-blast-blasted = 터뜨림: { $cubes }.
reader-blast-set-off = 발동: { $pieces }.
reader-blast-made = 생성: { $piece }, { $place }.
reader-blast-cleared = 목표에 반영: { $goals }.
reader-blast-spread = 슬라임이 번졌어요.
reader-blast-hits-left = 맞혀야 할 횟수: { $count }
reader-blast-marked = 보스가 노리는 칸
reader-blast-spout = 투입구 아래: { $piece }, { $count }개 남음
reader-blast-hammers = 망치: { $count }개.
reader-blast-hammered = 로지가 망치를 휘둘렀어요.
reader-blast-new-hammer = 망치를 얻었어요.
reader-blast-no-hit = 거기에는 망치를 써도 소용없어요.
reader-blast-firework = 폭죽이 터졌어요.
reader-blast-unlocked = 문이 열렸어요.
reader-blast-carried = 벨트가 움직였어요.
reader-blast-poured = 투입구에서 나옴: { $piece }.
reader-blast-aims = 보스가 노리는 곳: { $place }.
reader-blast-thrown = 보스가 던짐: { $piece }, { $place }.
reader-blast-goals = 남은 목표: { $goals }.
reader-blast-refused = 거기에는 터뜨릴 것이 없어요.

reader-rows-how = 큐브를 고른 다음, 자리를 바꿀 옆 큐브를 고르세요.
reader-rows-picked = 골랐어요. 이제 옆 큐브를 고르세요.
reader-rows-swapped = 자리를 바꿨어요.
reader-rows-completed = { $row }행 완성: { $points }.
reader-rows-refused = 그 둘은 바꿀 수 없어요.

reader-ten-how = 네모의 한쪽 모서리를 고른 다음, 맞은편 모서리를 고르세요.
reader-ten-corner = 모서리를 정했어요. 이제 맞은편 모서리를 고르세요.
reader-ten-removed = 10 완성! 없앤 숫자: { $numbers }.
reader-ten-refused = 네모 안의 합: { $sum }.

reader-bubbles-loaded = 대포 속 버블: { $colour }. 다음: { $next }.
reader-bubbles-shot = 터진 버블: { $popped }. 떨어진 버블: { $dropped }.
reader-bubbles-left = 남은 버블: { $count }개.

reader-rosie-height = 높이 { $height }

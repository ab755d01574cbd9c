rows = 한 줄 맞추기
rows-keys = Enter로 큐브 선택, 방향키로 자리 바꾸기

rows-rule-swap = 큐브를 밀어 옆 큐브와 자리를 바꾸세요. 바꿀 때마다 한 턴을 써요.
rows-rule-row = 가로 한 줄을 같은 색으로 채우면 점수를 얻어요.
rows-rule-points = 큐브당 점수: 빨강 100, 초록 150, 파랑 200, 노랑 250.
rows-rule-lock = 완성된 줄은 잠겨서 큐브가 넘어갈 수 없어요. 가장자리부터 채우세요!
rows-rule-end = 남은 턴으로 더는 줄을 채울 수 없으면 게임이 끝나요.
rows-hint = 이 둘을 바꿔 보세요!
rows-tip-swap = 큐브를 밀어 한 줄을 같은 색으로 채워요!
rows-tip-lock = 완성된 줄은 잠겨서 넘어갈 수 없어요!
rows-all-done = 모든 줄 완성
rows-all-done-reason = 줄을 전부 채웠어요!
rows-finished = 잘했어요
rows-finished-reason = 더 채울 수 있는 줄이 없어요.
rows-out-of-moves-reason = 남은 턴이 없어요.
rows-no-row = 채울 줄 없음
rows-no-row-reason = 한 줄을 채울 만큼 한곳에 모여 있는 색이 없어요.
rows-too-few = 턴이 모자라요
rows-too-few-reason = 한 줄을 더 채우려면 적어도 { $needed }턴이 필요한데, { $left }턴 남았어요.

rows-brush-red = 빨강, 100점
rows-brush-green = 초록, 150점
rows-brush-blue = 파랑, 200점
rows-brush-yellow = 노랑, 250점

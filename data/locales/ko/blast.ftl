blast = 블라스트
blast-keys = 방향키와 Enter로 플레이, M으로 망치 들기

blast-rule-tap = 같은 색 큐브가 2개 이상 모인 곳을 누르세요. 목표를 다 채우면 성공!
blast-rule-rocket = 4개 이상이면 로켓이 생겨요. 누르면 가로나 세로 한 줄을 없애요.
blast-rule-combo = 나란히 붙은 아이템은 빛이 나요. 누르면 훨씬 크게 터져요.
blast-rule-box = 상자는 옆에서 큐브를 터뜨리거나 폭발에 맞으면 한 겹씩 부서져요.
blast-rule-stone = 돌은 폭발로만 부술 수 있어요.
blast-rule-vase = 꽃병은 아래로 떨어지고, 두 번 맞아야 깨져요.
blast-rule-tnt = 일부 레벨에서는 큰 묶음이 TNT가 되어 가로세로 5칸을 없애요.
blast-rule-prism = 일부 레벨에서는 9개 이상이면 같은 색을 모두 없애는 프리즘이 생겨요.
blast-rule-prism-combo = 프리즘은 같은 색 큐브를 옆에 있는 아이템으로 바꿔요.
blast-rule-balloon = 풍선 옆에서 큐브를 터뜨리세요. 무늬가 있는 풍선은 색도 맞아야 해요.
blast-rule-duck = 오리를 모두 맨 아래까지 내려 주세요.
blast-rule-ice = 얼음 속 큐브는 움직이지 않아요. 옆에서 터뜨려 꺼내 주세요.
blast-rule-grass = 잔디 위에서 터뜨리면 잔디가 깎여요. 무성한 잔디는 두 번 깎아요.
blast-rule-slime = 슬라임을 하나도 없애지 못한 턴에는 슬라임이 큐브를 하나 삼켜요.
blast-rule-hive = 벌집 옆에서 터뜨릴 때마다 꿀을 한 병 얻어요.
blast-rule-chalice = 성배 상자는 한 번 맞히면 열려요. 계속 맞혀서 성배 10개를 꺼내세요.
blast-rule-key = 열쇠는 무엇으로든 맞히면 얻어요. 마지막 열쇠가 모든 문을 열어요.
blast-rule-firework = 폭죽 옆에서 같은 색을 터뜨리세요. 세 번 맞히면 발사돼요.
blast-rule-boss = 보스 옆에서 터뜨린 큐브 하나마다 보스의 체력이 1씩 줄어요.
blast-rule-mark = 보스는 표시된 큐브를 노리고 던져요. 먼저 없애면 피할 수 있어요.
blast-rule-belt = 벨트는 턴이 끝날 때마다 위에 놓인 것을 한 칸씩 옮겨요.
blast-rule-spout = 투입구는 그 세로줄의 새 큐브 사이에 조각을 섞어 넣어요.
blast-rule-chambers = 보드를 깨면 다음 보드로 가요. 아이템도 함께 가져가요.
blast-rule-hammer = 큐브를 없애다 보면 망치를 얻어요. 턴을 쓰지 않고 한 칸을 쳐요.
blast-tip-box = 상자 옆의 같은 색 큐브를 눌러 부숴요!
blast-tip-stone = 돌은 폭발로만 깨져요. 아이템을 쓰세요!
blast-tip-vase = 꽃병은 떨어지고, 두 번 맞아야 깨져요!
blast-tip-combo = 붙어 있는 아이템을 누르면 초대형 콤보!
blast-tip-prism-combo = 프리즘은 같은 색을 옆 아이템으로 바꿔요!
blast-tip-rocket = 로켓을 눌러 한 줄을 싹 없애요!
blast-tip-badge = 큐브가 4개 이상이면 로켓이 생겨요!
blast-tip-tnt-badge = 이만큼 모이면 TNT가 생겨요!
blast-tip-prism-badge = 큐브가 9개 이상이면 프리즘이 생겨요!
blast-tip-tnt = TNT를 눌러 주변을 날려 버려요!
blast-tip-prism = 프리즘을 눌러 같은 색을 모두 없애요!
blast-tip-layers = 끈으로 묶인 상자는 여러 번 맞혀야 해요!
blast-tip-balloon = 풍선 옆에서 큐브를 터뜨리면 펑!
blast-tip-coloured-balloon = 이 풍선은 같은 색으로만 터져요!
blast-tip-duck = 길을 터서 오리를 아래로 내려 주세요!
blast-tip-ice = 얼음 옆에서 터뜨려 큐브를 꺼내요!
blast-tip-grass = 잔디 위에서 터뜨려 잔디를 깎아요!
blast-tip-slime = 슬라임은 그냥 두면 번져요!
blast-tip-hive = 벌집 옆에서 터뜨려 꿀을 모아요!
blast-tip-chalice = 상자를 열고, 또 맞혀서 성배를 꺼내요!
blast-tip-colour = 목표에 나온 큐브를 모으세요!
blast-tip-key = 열쇠 옆에서 터뜨려 열쇠를 얻어요!
blast-tip-gate = 열쇠를 모두 모아 문을 열어요!
blast-tip-firework = 폭죽 옆에서 같은 색을 세 번 터뜨려요!
blast-tip-boss = 보스 옆에서 터뜨려 체력을 깎아요!
blast-tip-mark = 보스가 맞히기 전에 표시된 큐브를 없애요!
blast-tip-belt = 벨트는 턴마다 움직여요!
blast-tip-spout = 투입구 아래를 터뜨리면 조각이 나와요!
blast-tip-chambers = 다음 보드로 남은 아이템을 가져가요!
blast-tip-hammer = 망치는 아무 칸이나 하나 공짜로 쳐요!
blast-hint = 여기를 눌러 보세요!
blast-hint-hammer = 여기에 망치를 써 보세요!
blast-hammer = 망치
blast-hammer-away = 망치 내려놓기
blast-hammer-aim = 망치로 칠 칸을 고르세요!
blast-hammer-last = 턴은 없지만 망치가 남았어요!
blast-give-up = 포기
blast-chamber = 보드 { $number }/{ $count }
blast-won = 레벨 클리어
blast-stamp = 클리어!
blast-stamp-last-move = 아슬아슬!
blast-stamp-boss = 승리!
blast-encore = 보너스! 눌러서 건너뛰기
blast-stuck = 진행 불가
blast-stuck-reason = 붙어 있는 큐브도, 아이템도 없어요.
blast-shuffling = 터뜨릴 큐브가 없어 섞을게요!

blast-left = { $what } 남았어요!
blast-left-two = { $first }, { $second } 남았어요!
blast-left-more = { $first }, { $second } 외 { $count }개 남았어요!
blast-boxes = 상자 { $count }개
blast-stones = 돌 { $count }개
blast-vases = 꽃병 { $count }개
blast-balloons = 풍선 { $count }개
blast-ducks = 오리 { $count }마리
blast-ice = 얼음 { $count }개
blast-grass = 잔디 { $count }칸
blast-slime = 슬라임 { $count }개
blast-honey = 꿀 { $count }병
blast-chalices = 성배 { $count }개
blast-gate-keys = 열쇠 { $count }개
blast-fireworks = 폭죽 { $count }개
blast-boss-points = 보스 체력 { $count }
blast-red-cubes = 빨간 큐브 { $count }개
blast-green-cubes = 초록 큐브 { $count }개
blast-blue-cubes = 파란 큐브 { $count }개
blast-yellow-cubes = 노란 큐브 { $count }개
blast-purple-cubes = 보라 큐브 { $count }개

blast-brush-any-cube = 무작위 색 큐브
blast-brush-red-cube = 빨간 큐브
blast-brush-green-cube = 초록 큐브
blast-brush-blue-cube = 파란 큐브
blast-brush-yellow-cube = 노란 큐브
blast-brush-row-rocket = 가로 로켓
blast-brush-column-rocket = 세로 로켓
blast-brush-box = 상자
blast-brush-stone = 돌
blast-brush-vase = 꽃병
blast-brush-cracked-vase = 금 간 꽃병
blast-brush-purple-cube = 보라 큐브
blast-brush-tnt = TNT
blast-brush-red-prism = 빨간 프리즘
blast-brush-green-prism = 초록 프리즘
blast-brush-blue-prism = 파란 프리즘
blast-brush-yellow-prism = 노란 프리즘
blast-brush-purple-prism = 보라 프리즘
blast-brush-red-balloon = 빨간 풍선
blast-brush-green-balloon = 초록 풍선
blast-brush-blue-balloon = 파란 풍선
blast-brush-yellow-balloon = 노란 풍선
blast-brush-purple-balloon = 보라 풍선
blast-brush-balloon = 풍선
blast-brush-double-box = 두 겹 상자
blast-brush-triple-box = 세 겹 상자
blast-brush-duck = 오리
blast-brush-slime = 슬라임
blast-brush-hive = 벌집
blast-brush-chalice-box = 성배 상자
blast-brush-ice = 얼음
blast-brush-grass = 잔디
blast-brush-thick-grass = 무성한 잔디
blast-brush-gap = 칸 없음
blast-brush-key = 열쇠
blast-brush-gate = 문
blast-brush-red-firework = 빨간 폭죽
blast-brush-green-firework = 초록 폭죽
blast-brush-blue-firework = 파란 폭죽
blast-brush-yellow-firework = 노란 폭죽
blast-brush-purple-firework = 보라 폭죽
blast-brush-boss = 보스
blast-brush-belt-left = 왼쪽 방향 벨트
blast-brush-belt-right = 오른쪽 방향 벨트
blast-brush-spout = 투입구
blast-brush-empty-cell = 빈칸

rules = 규칙
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] 혼합
        [journey] 모험
        [adventure] 대모험
       *[classic] 클래식
    }
ruleset-help =
    { $ruleset ->
        [tnt] 큐브 5개로 TNT를 만들어요.
        [mixed] 큐브 4개로 로켓, 6개로 TNT를 만들어요.
        [journey] 4개로 로켓, 7개로 TNT, 9개로 프리즘을 만들어요.
        [adventure] ‘모험’에 망치, 문, 벨트, 보스가 더해져요.
       *[classic] 큐브 4개로 로켓을 만들어요.
    }
colours-help = 나올 색을 고르고, 색마다 몇 개를 모아야 하는지 정하세요.
honey = 꿀
boss-settings = 보스 설정
boss-look = 캐릭터
boss-points = 체력
boss-throws = 던지는 것
boss-count = 한 번에 던지는 수
boss-every = 던지는 턴 간격
spout-settings = 투입구 설정
spout-column = 열
spout-piece = 나오는 것
spout-count = 개수
spout-every = 몇 개마다 하나

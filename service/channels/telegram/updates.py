"""The few fields of an update that we read. msgspec skips the rest, many times faster than
building python-telegram-bot's objects would be."""

from msgspec import Struct, field

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member")


class User(Struct):
    id: int
    is_bot: bool = False
    first_name: str = ""
    username: str | None = None
    language_code: str | None = None


class Chat(Struct):
    id: int
    type: str

    @property
    def is_group(self) -> bool:
        return self.type in ("group", "supergroup")


class File(Struct):
    file_id: str
    file_size: int = 0
    duration: float = 0
    mime_type: str = ""


class Present(Struct):
    """Something whose content does not matter."""


class Quoted(Struct):
    message_id: int
    sender: User | None = field(default=None, name="from")


class Entity(Struct):
    user: User | None = None


class Message(Struct):
    chat: Chat
    date: int = 0
    reply_to_message: Quoted | None = None
    sender: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    text: str | None = None
    caption: str | None = None
    voice: File | None = None
    audio: File | None = None
    document: File | None = None
    photo: list[Present] | None = None
    sticker: Present | None = None
    animation: Present | None = None
    video: Present | None = None
    video_note: Present | None = None
    location: Present | None = None
    contact: Present | None = None
    dice: Present | None = None
    poll: Present | None = None
    new_chat_members: list[User] = []
    left_chat_member: User | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None
    pinned_message: Present | None = None
    message_auto_delete_timer_changed: Present | None = None
    chat_background_set: Present | None = None
    forum_topic_created: Present | None = None
    forum_topic_edited: Present | None = None
    message_id: int = 0
    ephemeral_message_id: int = 0
    entities: list[Entity] = []

    @property
    def quoted(self) -> Quoted | None:
        """In a forum, a message that is no reply quotes the opening of its topic."""
        quoted = self.reply_to_message
        is_opening = (
            quoted and self.is_topic_message and quoted.message_id == self.message_thread_id
        )
        return None if is_opening else quoted

    @property
    def about(self) -> User | None:
        """Whom it mentions by name, or else, if it has no more to say, replies to."""
        mentioned = next((each.user for each in self.entities if each.user), None)
        is_bare = " " not in (self.text or "").strip()
        return mentioned or (self.quoted.sender if self.quoted and is_bare else None)

    @property
    def is_service(self) -> bool:
        """Of those that a private chat can have. Any kind that we do not know is a player's."""
        chat = (self.message_auto_delete_timer_changed, self.chat_background_set)
        others = (self.pinned_message, self.forum_topic_created, self.forum_topic_edited)
        return any(each is not None for each in (*chat, *others))

    @property
    def topic(self) -> int | None:
        """A thread id also marks plain replies; and the General topic, 1, cannot be named."""
        is_topic = self.is_topic_message and self.message_thread_id != 1
        return self.message_thread_id if is_topic else None

    @property
    def is_wordless(self) -> bool:
        shown = (self.photo, self.sticker, self.animation, self.video, self.video_note)
        shared = (self.location, self.contact, self.dice, self.poll)
        return any(each is not None for each in (*shown, *shared))


class CallbackQuery(Struct):
    id: str
    sender: User = field(name="from")
    message: Message | None = None
    data: str = ""


class Membership(Struct):
    status: str
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def is_in(self) -> bool:
        return self.status not in ("left", "kicked") and self.is_member


class MembershipChange(Struct):
    chat: Chat
    old_chat_member: Membership
    new_chat_member: Membership
    sender: User = field(name="from")


class Update(Struct):
    update_id: int
    message: Message | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: MembershipChange | None = None
    edited_message: Message | None = None

    @property
    def private_edit(self) -> Message | None:
        edited = self.edited_message
        return edited if edited and edited.text and not edited.chat.is_group else None

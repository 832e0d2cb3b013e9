//! An action of a type that only its own feature knows.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Message(Rc<dyn AnyMessage>);

trait AnyMessage: Any + Debug {
    fn equals(&self, other: &Message) -> bool;
}

impl<T: Any + Debug + PartialEq> AnyMessage for T {
    fn equals(&self, other: &Message) -> bool {
        other.get() == Some(self)
    }
}

impl Message {
    pub fn new(value: impl Any + Debug + PartialEq) -> Message {
        Message(Rc::new(value))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        AnyMessage::equals(&*self.0, other)
    }
}
